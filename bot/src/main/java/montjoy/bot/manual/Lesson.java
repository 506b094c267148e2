package montjoy.bot.manual;

import java.util.List;
import montjoy.engine.game.Event;
import org.jspecify.annotations.Nullable;

/** One rule, in the line that docs/rules gives it, for a player who is meeting it for the first time. */
public record Lesson(String id, String text) {

    /** Those that the events bring up. A game that has no list of what it has {@code taught} has no lessons. */
    public static List<Lesson> fresh(@Nullable List<String> taught, List<Event> events) {
        return taught == null
                ? List.of()
                : events.stream()
                        .flatMap(RulesInPlay::of)
                        .distinct()
                        .filter(id -> !taught.contains(id))
                        .map(id -> new Lesson(
                                id,
                                RulesPages.PACKED
                                        .find(id)
                                        .orElseThrow()
                                        .rules()
                                        .get(0)
                                        .text()))
                        .toList();
    }

    public String line() {
        return "-# 💡 " + text + " (" + id + ")";
    }
}
