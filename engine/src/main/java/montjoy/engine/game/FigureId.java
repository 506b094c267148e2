package montjoy.engine.game;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import montjoy.engine.dice.Throw;
import org.jspecify.annotations.Nullable;

/** A figure's short name on the map, such as {@code G2}. */
public record FigureId(@JsonValue String text) {

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public FigureId {}

    /** Written out, as a record's own is slow until Java has compiled it, and this is called very often. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FigureId id && text.equals(id.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }

    /** The next ids of the side that has those, which are its letter and the numbers from 1. */
    public static List<FigureId> following(Collection<FigureId> side, int count) {
        String letter = side.iterator().next().text.replaceFirst("\\d+$", "");
        return IntStream.rangeClosed(1, count)
                .mapToObj(i -> new FigureId(letter + (side.size() + i)))
                .toList();
    }

    public Throw throwing(Throw.Purpose purpose, int needs) {
        return new Throw(text, purpose, needs);
    }
}
