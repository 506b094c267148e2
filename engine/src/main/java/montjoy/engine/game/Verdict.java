package montjoy.engine.game;

import org.jspecify.annotations.Nullable;

/** How a game ended. There is no winner in a draw or an abandoned game. */
public record Verdict(@Nullable SideId winner, Reason reason) {

    public enum Reason {
        LAST_STANDING,
        /** An army has reached its break point. */
        BROKEN,
        OBJECTIVE,
        TURN_LIMIT,
        SCORED,
        CONCEDED,
        ABANDONED
    }
}
