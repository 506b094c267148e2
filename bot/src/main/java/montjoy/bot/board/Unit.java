package montjoy.bot.board;

import java.util.List;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Point;

/**
 * What is picked up as one: a group in a battle, or a swordsman.
 *
 * @param figures its members, of whom the first stands for it in a gesture
 * @param note its state, or for its owner its orders
 * @param active whether the viewer can drag it now
 */
public record Unit(String name, List<FigureId> figures, String note, boolean active, List<Handle> handles) {
    /** A grip on the unit's edge, which sticks out along {@code outwards}. */
    public record Handle(Gesture.Kind kind, Point at, Bearing outwards) {}
}
