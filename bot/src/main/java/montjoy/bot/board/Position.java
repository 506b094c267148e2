package montjoy.bot.board;

import java.util.List;
import montjoy.engine.game.FigureId;
import org.jspecify.annotations.Nullable;

/**
 * The table between two steps, for one viewer.
 *
 * @param hint how to answer the question with a finger, or empty if it is not the viewer's to answer
 * @param up the unit that is selected without being tapped
 * @param ready says that the viewer has finished giving sealed orders, or takes that back
 * @param actions the other answers that need no gesture, best first
 */
public record Position(
        String question,
        String hint,
        List<Unit> units,
        @Nullable FigureId up,
        List<Mark> marks,
        @Nullable Action ready,
        List<Action> actions) {}
