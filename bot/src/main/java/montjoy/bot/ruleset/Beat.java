package montjoy.bot.ruleset;

import java.util.List;
import java.util.Map;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Point;

/**
 * What a replay shows of one event.
 *
 * @param together whether its moves may be shown at once with those of the event before
 */
public record Beat(Map<FigureId, List<Point>> moves, List<Blow> blows, List<FigureId> falls, boolean together) {
    public record Blow(FigureId by, FigureId at, boolean shot) {}

    public static Beat moving(Map<FigureId, List<Point>> moves, boolean together) {
        return new Beat(moves, List.of(), List.of(), together);
    }

    /** Whether there is anything to see in it. */
    public boolean shows() {
        return !moves.isEmpty() || !blows.isEmpty() || !falls.isEmpty();
    }

    public static Beat striking(List<Blow> blows, List<FigureId> falls) {
        return new Beat(Map.of(), blows, falls, false);
    }
}
