package montjoy.bot.medieval.reading;

import java.util.List;
import montjoy.engine.medieval.play.BattleOrder;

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
}
