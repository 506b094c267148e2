package montjoy.bot.board;

import java.util.List;
import java.util.Map;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;

/** A game on a map, as one viewer can see and touch it. Nothing here changes the game. */
public interface Board {
    /** What is asked now, with the viewer's own orders so far. */
    Position position();

    /** A figure's numbers and reach, and the orders that its owner can give with no gesture. */
    Sketch inspect(FigureId figure);

    /** What a gesture would do, with the orders that would do it. */
    Sketch preview(Gesture gesture);

    /** Which way each figure faces, where the rules care. */
    default Map<FigureId, Bearing> facings() {
        return Map.of();
    }

    /** What to draw over a scenario that has just been laid out: zones, loot, and figures that are yet to deploy. */
    List<Mark> opening();

    /** The kinds of figure that a scenario can name. */
    List<FigureType> figureTypes();
}
