package montjoy.bot.board;

import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Point;
import org.jspecify.annotations.Nullable;

/**
 * A drag or a tap, in inches on the table.
 *
 * @param figure one of the unit that is being ordered
 * @param target the figure under the finger, if any
 */
public record Gesture(
        Kind kind, FigureId figure, Point at, @Nullable FigureId target) {
    public enum Kind {
        MOVE,
        TURN,
        WIDEN
    }
}
