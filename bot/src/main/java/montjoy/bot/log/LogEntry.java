package montjoy.bot.log;

import java.util.List;
import montjoy.engine.dice.CommittedDice;
import montjoy.engine.game.Event;
import montjoy.engine.game.SideId;
import org.jspecify.annotations.Nullable;

/**
 * One line of a game's history.
 *
 * @param seats the sides on which whoever acted was sitting
 * @param commitment under which the dice were thrown; absent if there were none
 */
public record LogEntry(
        long revision,
        String at,
        List<SideId> seats,
        List<Event> events,
        @Nullable String commitment,
        List<CommittedDice.Thrown> dice) {
    public static List<Event> eventsOf(List<LogEntry> entries) {
        return entries.stream().flatMap(entry -> entry.events().stream()).toList();
    }
}
