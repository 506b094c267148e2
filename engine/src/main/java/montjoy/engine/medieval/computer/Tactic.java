package montjoy.engine.medieval.computer;

import montjoy.engine.geometry.Point;
import org.jspecify.annotations.Nullable;

/**
 * What a group does in the look-ahead, turn after turn.
 *
 * @param mark the group that it moves by and charges, as a place in the list; {@link #NEAREST} for the nearest enemy
 * @param gap how far from him it keeps
 * @param post where it is bound, if it is for a place
 */
record Tactic(
        Way way,
        int mark,
        double gap,
        boolean charges,
        @Nullable Point post) {
    static final int NEAREST = -1;

    enum Way {
        HOLD,
        CLOSE,
        /** It comes on or gives ground, as the gap needs. */
        KEEP,
        /** It stands just behind a friend. */
        BACK_UP,
        /** It stands between a friend and the enemy. */
        GUARD,
        /** It goes forward no faster than a friend. */
        PACE,
        POST
    }

    static Tactic hold(boolean charges) {
        return new Tactic(Way.HOLD, NEAREST, 0, charges, null);
    }

    static Tactic close(int mark) {
        return new Tactic(Way.CLOSE, mark, 0, true, null);
    }

    static Tactic keep(double gap) {
        return new Tactic(Way.KEEP, NEAREST, gap, false, null);
    }

    static Tactic backUp(int friend, boolean charges) {
        return new Tactic(Way.BACK_UP, friend, 0, charges, null);
    }

    static Tactic guard(int friend) {
        return new Tactic(Way.GUARD, friend, 0, true, null);
    }

    static Tactic pace(int friend) {
        return new Tactic(Way.PACE, friend, 0, true, null);
    }

    static Tactic post(Point post, boolean charges) {
        return new Tactic(Way.POST, NEAREST, 0, charges, post);
    }
}
