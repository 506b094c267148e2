package montjoy.engine.dice.notation;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;

/** Rolls that cannot fail as they are read, and what their writers most likely meant. */
public final class SureThings {
    private SureThings() {}

    /** "10d6+1 4+" has its modifier on each die, and "2d6<=6" tests the total. */
    public static Optional<Expression> likelyMeant(Expression read) {
        if (read instanceof Expression.Handful pool
                && pool.target() != null
                && pool.chain().isEmpty()
                && pool.count() > 1) {
            Faces target = requireNonNull(pool.target());
            Expression sum = new Expression.Handful(
                    pool.count(), pool.die(), pool.reroll(), pool.explode(), pool.keep(), null, List.of());
            return Optional.<Expression>of(new Expression.Check(sum, target))
                    .filter(it -> target.relation() == Faces.Relation.AT_MOST
                            && target.has(pool.die().highest()));
        }
        if (read instanceof Expression.Check check
                && check.total() instanceof Expression.Arithmetic sum
                && sum.binding() == 1
                && sum.left() instanceof Expression.Handful dice
                && dice.plain()
                && dice.count() > 1
                && sum.right() instanceof Expression.Constant modifier) {
            long bonus = sum.operator().apply(0, modifier.value());
            long each = Math.max(dice.die().lowest(), check.target().number() - bonus);
            boolean sure = check.target().relation() == Faces.Relation.AT_LEAST
                    && check.target().has((long) dice.count() * dice.die().lowest() + bonus);
            return Optional.<Expression>of(new Expression.Handful(
                            dice.count(),
                            dice.die(),
                            Reroll.NONE,
                            null,
                            null,
                            new Faces(Faces.Relation.AT_LEAST, each),
                            List.of()))
                    .filter(it -> sure && each <= dice.die().highest());
        }
        return Optional.empty();
    }
}
