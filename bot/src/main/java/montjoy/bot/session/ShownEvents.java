package montjoy.bot.session;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.stream.Stream;
import montjoy.engine.game.Event;

/**
 * What the latest public message tells: the events since revision {@code from}, or the last of them if they are many.
 *
 * @param apart whether they went straight into the channel's record, so that the live card does not tell them
 * @param tips in a teaching game, the ids of those that the live card shows
 */
public record ShownEvents(
        long from,
        List<Event> events,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean apart,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<String> tips) {
    /** Bounds the snapshot, however much one action set off. */
    private static final int MOST_EVENTS = 120;

    public ShownEvents {
        events = List.copyOf(events.subList(Math.max(0, events.size() - MOST_EVENTS), events.size()));
    }

    public ShownEvents(long from, List<Event> events) {
        this(from, events, false, List.of());
    }

    /** Whether none of its events would be dropped if it took these too. */
    public boolean hasRoomFor(List<Event> more) {
        return events.size() + more.size() < MOST_EVENTS;
    }

    public ShownEvents and(List<Event> more) {
        return new ShownEvents(
                from, Stream.concat(events.stream(), more.stream()).toList(), apart, tips);
    }

    ShownEvents told(boolean separately, List<String> withTips) {
        return new ShownEvents(from, events, separately, withTips);
    }
}
