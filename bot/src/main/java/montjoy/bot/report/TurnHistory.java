package montjoy.bot.report;

import java.util.ArrayList;
import java.util.List;
import montjoy.bot.log.LogEntry;
import montjoy.bot.log.SessionEvent;
import montjoy.engine.game.Event;
import montjoy.engine.game.TurnStart;

/** A game's log as it stands after any undoing, cut into turns. */
public final class TurnHistory {
    private final List<Event> events;

    /** Turn 0 is the set-up. {@code table} is as the step that ended the turn left it. */
    record Turn(int number, List<Event> events, List<SessionEvent.Stood> table) {}

    public TurnHistory(List<LogEntry> log) {
        List<LogEntry> kept = new ArrayList<>();
        for (LogEntry entry : log) {
            entry.events().forEach(event -> {
                if (event instanceof SessionEvent.Undone undone) {
                    kept.removeIf(earlier -> earlier.revision() > undone.to());
                }
            });
            kept.add(entry);
        }
        events = LogEntry.eventsOf(kept);
    }

    public List<Event> events() {
        return events;
    }

    /** Each turn's table is the changes since the last turn's. */
    List<Turn> turns() {
        List<Turn> turns = new ArrayList<>(List.of(new Turn(0, new ArrayList<>(), new ArrayList<>())));
        int open = 0;
        for (Event event : events) {
            int number = event instanceof TurnStart start ? start.number() : 0;
            if (number > 0) {
                turns.add(new Turn(number, new ArrayList<>(), new ArrayList<>()));
            }
            if (event instanceof SessionEvent.Stood stood) {
                turns.get(open).table().add(stood);
                open = turns.size() - 1;
            } else {
                turns.get(turns.size() - 1).events().add(event);
            }
        }
        return turns;
    }
}
