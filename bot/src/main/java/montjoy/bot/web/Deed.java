package montjoy.bot.web;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import montjoy.engine.geometry.Point;
import org.jspecify.annotations.Nullable;

/**
 * Something that the page asks to have done.
 *
 * @param text an order's code, typed orders, a button's id, or the figure or group that the umpire moves
 * @param to where the umpire puts it
 */
record Deed(
        Kind kind,
        @JsonSetter(nulls = Nulls.AS_EMPTY) String text,
        @Nullable Point to) {
    enum Kind {
        ORDER,
        TYPED,
        BUTTON,
        CORRECT,
        START,
        UNDO,
        CONCEDE
    }
}
