package montjoy.engine.dice.odds;

import montjoy.engine.dice.notation.Expression;
import montjoy.engine.dice.notation.NotationError;
import montjoy.engine.dice.notation.Operator;
import montjoy.engine.outcome.Outcome;

/** The exact odds of an expression. */
public final class DiceOdds implements Expression.Visitor<Distribution> {
    /** The budget, in steps of {@link CostBound}. docs/notation.md says what it is worth. */
    public static final double MOST_WORK = 2e7;

    /** Memory is budgeted too: no step may hold more different totals than this. */
    public static final int MOST_TOTALS = 100_000;

    private final double tail;

    private DiceOdds(double tail) {
        this.tail = tail;
    }

    /** Work that would go over the budget is refused before it starts. */
    public static Outcome<Distribution> of(Expression expression) {
        try {
            long exploding = expression
                    .parts()
                    .filter(part -> part instanceof Expression.Handful it && it.explode() != null)
                    .count();
            // The larger the totals, the thinner the tail must be for the mean to be right to six places.
            double magnitude =
                    exploding == 0 ? 1 : new CostEstimator(1e-10).of(expression).magnitude();
            DiceOdds odds = new DiceOdds(Math.min(1e-10, 1e-8 / Math.max(1, magnitude)) / Math.max(1, exploding));
            CostEstimator estimate = new CostEstimator(odds.tail);
            estimate.of(expression);
            for (Expression divisor : estimate.doubtfulDivisors()) {
                if (divisor.accept(odds).ways().containsKey(0L)) {
                    throw new NotationError.Stop(NotationError.Fault.DIVIDES_BY_ZERO, -1);
                }
            }
            return Outcome.of(expression.accept(odds));
        } catch (NotationError.Stop stop) {
            return Outcome.refused(stop.why());
        }
    }

    @Override
    public Distribution constant(Expression.Constant constant) {
        return Distribution.certain(constant.value());
    }

    @Override
    public Distribution handful(Expression.Handful handful) {
        return new HandfulOdds(handful, tail).distribution();
    }

    @Override
    public Distribution negated(Expression.Negated negated) {
        return arithmetic(new Expression.Arithmetic(new Expression.Constant(0), Operator.MINUS, negated.inner()));
    }

    @Override
    public Distribution arithmetic(Expression.Arithmetic sum) {
        try {
            return sum.left().accept(this).combine(sum.right().accept(this), sum.operator()::apply);
        } catch (ArithmeticException overflow) {
            // The estimate's bounds are doubles, and can miss by a little.
            throw new NotationError.Stop(NotationError.Fault.TOO_BIG, -1);
        }
    }

    @Override
    public Distribution check(Expression.Check check) {
        Distribution once =
                check.total().accept(this).map(total -> check.target().has(total) ? 1 : 0);
        return check.again() ? once.combine(once, Math::max) : once;
    }

    @Override
    public Distribution volley(Expression.Volley volley) {
        return new VolleyOdds(volley)
                .distribution(
                        volley.count() == null
                                ? Distribution.certain(volley.handful().count())
                                : volley.count().accept(this),
                        volley.damage() == null
                                ? Distribution.certain(1)
                                : volley.damage().accept(this));
    }

    @Override
    public Distribution opposed(Expression.Opposed opposed) {
        return opposed.margin().accept(this);
    }

    @Override
    public Distribution symbols(Expression.Symbols symbols) {
        return handful(symbols.counting(symbols.faces().get(0)));
    }
}
