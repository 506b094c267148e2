package montjoy.engine.game;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import org.jspecify.annotations.Nullable;

/** A side, by its name. */
public record SideId(@JsonValue String name) {

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public SideId {}

    /** Written out for speed, as in {@link FigureId}. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SideId side && name.equals(side.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
