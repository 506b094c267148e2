package montjoy.bot.medieval.reading;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import montjoy.engine.medieval.play.BattleOrder;
import montjoy.engine.medieval.play.GroupOrder;

/**
 * One typed line, in a battle on a map.
 *
 * @param auto whether the computer is to write the sheet
 * @param answer to a question, in Markdown; it is empty if none was asked
 * @param alsoMeant another reading to offer even when this one is obeyed
 */
public record SheetLine(List<BattleOrder> orders, boolean auto, String answer, List<BattleOrder> alsoMeant) {
    public static SheetLine of(List<BattleOrder> orders) {
        return new SheetLine(orders, false, "", List.of());
    }

    /** In "all hold, pikes advance", the pikes' first move is no part of what was meant. */
    public static List<BattleOrder> withLastMoves(List<BattleOrder> orders) {
        Set<List<Object>> moved = new HashSet<>();
        Deque<BattleOrder> kept = new ArrayDeque<>();
        for (int at = orders.size() - 1; at >= 0; at--) {
            if (!(orders.get(at) instanceof BattleOrder.Give give && give.order() instanceof GroupOrder.Move)
                    || moved.add(List.of(give.side(), give.group()))) {
                kept.addFirst(orders.get(at));
            }
        }
        return List.copyOf(kept);
    }
}
