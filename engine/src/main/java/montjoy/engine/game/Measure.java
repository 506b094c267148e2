package montjoy.engine.game;

import org.jspecify.annotations.Nullable;

/**
 * One game's count towards a figure that a series of games reports: the sum of the parts, over the sum of the wholes.
 *
 * @param key its key in the JSON of a simulation
 * @param of its key within that, for a figure that is broken down
 */
public record Measure(String key, @Nullable String of, long part, long whole) {
    public static Measure of(String key, long part, long whole) {
        return new Measure(key, null, part, whole);
    }

    /** Towards the share of games in which something is so. */
    public static Measure whether(String key, @Nullable String of, boolean so) {
        return new Measure(key, of, so ? 1 : 0, 1);
    }
}
