package montjoy.bot.reader;

import montjoy.engine.geometry.Point;
import org.jspecify.annotations.Nullable;

/**
 * A number as it was typed. "2,5" is both a decimal and a {@code pair}, and "3/8" is 3 {@code outOf} 8.
 *
 * @param digits all of them, for a run of dice such as "625"
 * @param inches whether the unit came after it
 */
public record Numeral(
        double value, @Nullable Point pair, @Nullable Integer outOf, String digits, boolean inches) {
    static Numeral of(double value) {
        return new Numeral(value, null, null, String.valueOf((long) value), false);
    }

    Numeral inInches() {
        return new Numeral(value, pair, outOf, digits, true);
    }

    /** Whether it could be a count of something. */
    public boolean whole() {
        return pair == null && !inches && value == Math.rint(value);
    }
}
