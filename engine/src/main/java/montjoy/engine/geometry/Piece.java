package montjoy.engine.geometry;

import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.Locale;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * One piece of terrain. A piece with a name is a landmark.
 *
 * @param look how to draw it, such as "table" or "hedge"; it has no effect on play
 * @param height of a platform's or a stair's surface
 * @param up the way that stairs climb
 * @param rough in a battle, whether it halves movement (MA72)
 * @param stopsRiders in a battle, whether horses halt at it (MA73)
 */
public record Piece(
        Kind kind,
        @Nullable String name,
        @Nullable String look,
        Shape shape,
        @Nullable Inches height,
        @Nullable Compass up,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean rough,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        boolean stopsRiders) {

    public enum Kind {
        /** Nothing passes. */
        WALL,
        /** Nothing passes, but it blocks no sight: water or marsh. */
        IMPASSABLE,
        /** Woods or crops, which shelter those in them from missiles. */
        COVER,
        /** Furniture, a hedge or a low wall: it can be crossed but not stood on. */
        OBSTACLE,
        /** A higher level, whose edge is climbed or jumped. */
        PLATFORM,
        /** A level of its own, entered freely at both ends. */
        STAIRS,
        /** A doorway or passage. */
        NARROWS,
        /** A rope or chandelier that carries a figure from the start of a line to its end. */
        SWING,
        /** Open ground with a name or a look. */
        AREA
    }

    public Piece {
        boolean level = kind == Kind.PLATFORM || kind == Kind.STAIRS;
        if (level != (height != null && height.value() > 0)) {
            throw new IllegalArgumentException("platforms and stairs need a height above 0, and nothing else has one");
        }
        if (kind == Kind.STAIRS && (up == null || up.diagonal() || !(shape instanceof Shape.Rect))) {
            throw new IllegalArgumentException("stairs are a rect, with \"up\" as north, east, south or west");
        }
        if (kind == Kind.SWING && !(shape instanceof Shape.Line)) {
            throw new IllegalArgumentException("a swing is a line, from where it is grasped to where it lands");
        }
    }

    /** One that slows nobody. */
    public Piece(
            Kind kind,
            @Nullable String name,
            @Nullable String look,
            Shape shape,
            @Nullable Inches height,
            @Nullable Compass up) {
        this(kind, name, look, shape, height, up, false, false);
    }

    /** Whether a base can stand on it. */
    public boolean standable() {
        return !solid() && kind != Kind.OBSTACLE;
    }

    /** Whether it stops all movement. */
    public boolean solid() {
        return kind == Kind.WALL || kind == Kind.IMPASSABLE;
    }

    /** Its kind, and its name if it has one. */
    public String described() {
        return Names.word(kind) + (label().equals(Names.word(kind)) ? "" : " \"" + label() + "\"");
    }

    /** What to call it in a sentence. */
    public String label() {
        return name != null
                ? name
                : requireNonNullElseGet(look, () -> kind.name().toLowerCase(Locale.ROOT));
    }
}
