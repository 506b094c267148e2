package montjoy.engine.dice.odds;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import montjoy.engine.dice.notation.Expression;
import montjoy.engine.dice.notation.NotationError;
import montjoy.engine.dice.notation.Operator;

/** Finds the effort of an expression's odds, so that whatever must be refused is refused before the work starts. */
final class CostEstimator implements Expression.Visitor<CostBound> {
    /** The counts of one step, about 32 MiB: a few long counts fill memory as surely as many short ones. */
    private static final double MOST_BITS = 2.7e8;

    /** What may be done before a refusal, which must be quick. */
    private static final double MOST_WORK_TO_REFUSE = DiceOdds.MOST_WORK / 100;

    private final double tail;
    private final List<Expression> doubtfulDivisors = new ArrayList<>();
    private double divisorWork;
    private long facesRead;

    CostEstimator(double tail) {
        this.tail = tail;
    }

    CostBound of(Expression expression) {
        CostBound effort = expression.accept(this);
        if (effort.magnitude() > 0x1p63) {
            throw new NotationError.Stop(NotationError.Fault.TOO_BIG, -1);
        }
        if (effort.work() > DiceOdds.MOST_WORK
                || effort.totals() > DiceOdds.MOST_TOTALS + 1
                || effort.totals() * effort.bits() > MOST_BITS) {
            throw new NotationError.Stop(NotationError.Fault.TOO_MUCH_WORK, -1);
        }
        return effort;
    }

    /** The divisors whose bounds take in zero, innermost first. Together they are quick to work out. */
    List<Expression> doubtfulDivisors() {
        return doubtfulDivisors;
    }

    @Override
    public CostBound constant(Expression.Constant constant) {
        return new CostBound((double) constant.value(), (double) constant.value(), 1, 0, 0);
    }

    @Override
    public CostBound handful(Expression.Handful handful) {
        // Even an estimate looks at every face, for every link and every reroll.
        long looks = 1L
                + handful.reroll().faces().size()
                + handful.chain().stream()
                        .mapToLong(stage -> 1L + stage.reroll().faces().size())
                        .sum();
        facesRead += looks * handful.die().sides();
        if (facesRead > 2L * DiceOdds.MOST_TOTALS) {
            throw new NotationError.Stop(NotationError.Fault.TOO_MUCH_WORK, -1);
        }
        return new HandfulOdds(handful, tail).effort();
    }

    @Override
    public CostBound negated(Expression.Negated negated) {
        return new CostBound(0, 0, 1, 0, 0).with(Operator.MINUS, of(negated.inner()));
    }

    @Override
    public CostBound arithmetic(Expression.Arithmetic sum) {
        CostBound left = of(sum.left());
        CostBound right = of(sum.right());
        if (sum.operator() == Operator.DIVIDED && right.spansZero()) {
            divisorWork += right.work();
            if (divisorWork > MOST_WORK_TO_REFUSE) {
                throw new NotationError.Stop(NotationError.Fault.DIVIDES_BY_ZERO, -1);
            }
            doubtfulDivisors.add(sum.right());
        }
        return left.with(sum.operator(), right);
    }

    @Override
    public CostBound volley(Expression.Volley volley) {
        Expression.Handful handful = volley.handful();
        handful(new Expression.Handful(
                1, handful.die(), handful.reroll(), null, null, handful.target(), handful.chain()));
        return new VolleyOdds(volley)
                .effort(
                        of(requireNonNullElse(volley.count(), new Expression.Constant(handful.count()))),
                        of(requireNonNullElse(volley.damage(), new Expression.Constant(1))));
    }

    @Override
    public CostBound opposed(Expression.Opposed opposed) {
        return of(opposed.margin());
    }

    @Override
    public CostBound symbols(Expression.Symbols symbols) {
        return handful(symbols.counting(symbols.faces().get(0)));
    }

    @Override
    public CostBound check(Expression.Check check) {
        CostBound total = of(check.total());
        return new CostBound(0, 1, 2, total.bits(), total.work() + total.totals() * CostBound.words(total.bits()));
    }
}
