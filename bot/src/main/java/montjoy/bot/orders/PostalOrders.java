package montjoy.bot.orders;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.engine.computer.Opponent;
import montjoy.engine.computer.SwordVeteran;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.orders.Post;
import montjoy.engine.swordplay.orders.SwordGame;
import montjoy.engine.text.Names;

/** Writes one player's batch of Sword Play orders into their sealed plan. */
public final class PostalOrders {
    private static final String READY = "ready|done|stand ?by|auto";
    private static final String NOT_READY = "not ready|unready";

    private PostalOrders() {}

    public static Obeyed obey(SwordGame game, List<String> lines, Set<FigureId> mine, Dice dice, Opponent opponent) {
        List<String> marks = lines.stream()
                .map(Names::fold)
                .filter(it -> it.matches(READY + "|" + NOT_READY))
                .toList();
        SwordGame drafted = marks.contains("auto") ? Post.planned(game, mine, new SwordVeteran()) : game;
        Obeyed written = SwordOrders.obey(
                drafted,
                lines.stream().filter(it -> !marks.contains(Names.fold(it))).toList(),
                mine,
                dice,
                opponent);
        if (marks.isEmpty()) {
            return written;
        }
        boolean ready = marks.get(marks.size() - 1).matches(READY);
        if (ready && !written.refusals().isEmpty()) {
            return new Obeyed(
                    written.progress(),
                    written.notes(),
                    Stream.concat(written.refusals().stream(), Stream.of(OrderText.NOT_MARKED_READY))
                            .toList());
        }
        return new Obeyed(
                Post.ready((SwordGame) written.progress().state(), mine, ready, dice, opponent.swordsmen())
                        .map(state -> state),
                written.notes(),
                written.refusals());
    }
}
