package montjoy.engine.dice.notation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One roll of an expression.
 *
 * @param casts the dice of each handful, from left to right
 * @param tested the total that the outermost test last looked at, or the first total of an opposed roll
 */
public record Rolled(long total, List<Cast> casts, @Nullable Long tested) {

    /** One handful's dice: its first throw, and then one throw for each link of its chain. */
    public record Cast(Expression.Handful handful, List<List<Shown>> throwsMade, long value) {}

    /** What its symbol dice show, in the order thrown. */
    public List<String> words(Expression.Symbols dice) {
        return casts.get(0).throwsMade().get(0).stream()
                .map(die -> dice.faces().get(die.value() - 1))
                .toList();
    }

    /** A die as it fell. {@code scores} marks a success, or in a chain, one that survives. */
    public record Shown(int value, Use use, boolean exploded, boolean scores) {}

    public enum Use {
        KEPT,
        REROLLED,
        DROPPED
    }
}
