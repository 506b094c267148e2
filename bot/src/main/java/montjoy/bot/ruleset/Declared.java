package montjoy.bot.ruleset;

import montjoy.bot.reader.RealDice;
import org.jspecify.annotations.Nullable;

/**
 * An order on the players' own table, and the real dice that came with it.
 *
 * @param hits and {@code saved}, any counts that the order has in place of faces
 */
public record Declared<O>(
        O order,
        RealDice dice,
        @Nullable Integer hits,
        @Nullable Integer saved) {
    public static <O> Declared<O> of(O order) {
        return new Declared<>(order, RealDice.NONE, null, null);
    }
}
