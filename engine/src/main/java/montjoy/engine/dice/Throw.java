package montjoy.engine.dice;

import java.util.ArrayList;
import java.util.List;

/**
 * What a die is thrown for.
 *
 * @param by the id of the figure whose player throws it
 * @param needs the least face that succeeds, or 0 if there is no such thing
 */
public record Throw(String by, Purpose purpose, int needs) {
    /** In place of a face, when a player says only how many succeeded. */
    public static final int FAILED = 0;

    public static final int PASSED = 7;

    public enum Purpose {
        INITIATIVE,
        MORALE,
        OBSTACLE,
        STAND,
        EXCHANGE,
        WOUND,
        SHOOT,
        STRIKE,
        SAVE,
        PARRY,
        CHARGED,
        ROUT,
        RALLY,
        GREED,
        BURST,
        CASUALTY,
        DAZE;

        /** Whether it is enough to know how many succeeded. */
        public boolean counted() {
            return compareTo(SHOOT) >= 0 && compareTo(BURST) <= 0;
        }

        public boolean toHit() {
            return this == SHOOT || this == STRIKE;
        }
    }

    /** Some faces, and what they were thrown for. */
    public record Made(Throw what, List<Integer> faces) {
        /** The list with one more die, which joins the last entry if it was for the same thing. */
        public static List<Made> adding(List<Made> earlier, Throw what, int face) {
            List<Made> all = new ArrayList<>(earlier);
            boolean same = !all.isEmpty() && all.get(all.size() - 1).what().equals(what);
            List<Integer> faces =
                    new ArrayList<>(same ? all.remove(all.size() - 1).faces() : List.of());
            faces.add(face);
            all.add(new Made(what, faces));
            return all;
        }
    }

    public static boolean isFace(int value) {
        return value != FAILED && value != PASSED;
    }
}
