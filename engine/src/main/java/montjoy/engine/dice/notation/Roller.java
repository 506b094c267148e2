package montjoy.engine.dice.notation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import montjoy.engine.dice.Dice;

/** Rolls expressions, and stops at the limit on dice. */
final class Roller implements Expression.Visitor<Long> {
    private final Dice dice;
    private List<Rolled.Cast> casts = new ArrayList<>(2);
    private long lastTested;
    private int thrown;

    private Roller(Dice dice) {
        this.dice = dice;
    }

    static List<List<Rolled>> roll(List<Formula> formulas, Dice dice) {
        Roller roller = new Roller(dice);
        List<List<Rolled>> all = new ArrayList<>(formulas.size());
        formulas.forEach(formula -> all.add(roll(formula, roller)));
        return all;
    }

    private static List<Rolled> roll(Formula formula, Roller roller) {
        List<Rolled> rolls = new ArrayList<>(formula.repeats());
        for (int i = 0; i < formula.repeats(); i++) {
            long total = formula.expression().accept(roller);
            rolls.add(new Rolled(
                    total,
                    roller.casts,
                    formula.expression() instanceof Expression.Check
                                    || formula.expression() instanceof Expression.Opposed
                            ? roller.lastTested
                            : null));
            roller.casts = new ArrayList<>(2);
        }
        return rolls;
    }

    @Override
    public Long constant(Expression.Constant constant) {
        return constant.value();
    }

    @Override
    public Long negated(Expression.Negated negated) {
        return apply(0, Operator.MINUS, negated.inner().accept(this));
    }

    @Override
    public Long arithmetic(Expression.Arithmetic sum) {
        return apply(sum.left().accept(this), sum.operator(), sum.right().accept(this));
    }

    @Override
    public Long check(Expression.Check check) {
        lastTested = check.total().accept(this);
        if (check.again() && !check.target().has(lastTested)) {
            lastTested = check.total().accept(this);
        }
        return check.target().has(lastTested) ? 1L : 0L;
    }

    @Override
    public Long handful(Expression.Handful handful) {
        List<Rolled.Shown> first = new ArrayList<>(handful.count());
        Faces target = handful.target();
        for (int left = handful.count(); left > 0; ) {
            int value = draw(handful.die(), handful.reroll(), first);
            boolean exploded = handful.explodes(value);
            first.add(new Rolled.Shown(value, Rolled.Use.KEPT, exploded, target != null && target.has(value)));
            left -= exploded ? 0 : 1;
        }
        if (handful.keep() != null) {
            drop(first, handful.keep());
        }
        long value = 0;
        for (Rolled.Shown die : first) {
            value += die.use() != Rolled.Use.KEPT ? 0 : target == null ? die.value() : die.scores() ? 1 : 0;
        }
        List<List<Rolled.Shown>> all = new ArrayList<>(List.of(first));
        for (Stage stage : handful.chain()) {
            List<Rolled.Shown> next = new ArrayList<>();
            long survivors = 0;
            for (long i = 0; i < value; i++) {
                int face = draw(handful.die(), stage.reroll(), next);
                next.add(new Rolled.Shown(face, Rolled.Use.KEPT, false, stage.survives(face)));
                survivors += stage.survives(face) ? 1 : 0;
            }
            value = survivors;
            all.add(next);
        }
        casts.add(new Rolled.Cast(handful, all, value));
        return value;
    }

    @Override
    public Long opposed(Expression.Opposed opposed) {
        long first = opposed.first().accept(this);
        long margin = apply(first, Operator.MINUS, opposed.second().accept(this));
        lastTested = first;
        return margin;
    }

    @Override
    public Long symbols(Expression.Symbols symbols) {
        handful(symbols.numbered());
        return new Rolled(0, casts, null)
                .words(symbols).stream().filter(symbols.faces().get(0)::equals).count();
    }

    /** A count that is rolled below zero is none. */
    @Override
    public Long volley(Expression.Volley volley) {
        Expression.Handful handful = volley.handful();
        long value = volley.count() == null
                ? handful.count()
                : Math.max(0, volley.count().accept(this));
        if (value > Formula.MOST_DICE) {
            throw new NotationError.Stop(NotationError.Fault.TOO_MANY_DICE, -1);
        }
        if (handful.target() == null) {
            return handful(
                    new Expression.Handful((int) value, handful.die(), handful.reroll(), null, null, null, List.of()));
        }
        List<List<Rolled.Shown>> all = new ArrayList<>();
        long skipping = 0;
        for (Stage link : volley.links()) {
            Critical critical = volley.critical(all.size());
            List<Rolled.Shown> shown = new ArrayList<>();
            long survivors = skipping;
            skipping = 0;
            for (long i = 0; i < value; i++) {
                int face = draw(handful.die(), link.reroll(), shown);
                boolean top = link.survives(face) && face == handful.die().highest();
                shown.add(new Rolled.Shown(face, Rolled.Use.KEPT, false, link.survives(face)));
                survivors += (link.survives(face) && !(top && critical.skips()) ? 1 : 0) + (top ? critical.extra() : 0);
                skipping += top && critical.skips() ? 1 : 0;
            }
            value = survivors;
            all.add(shown);
        }
        casts.add(new Rolled.Cast(handful, all, value + skipping));
        long total = 0;
        for (long i = 0; i < value + skipping; i++) {
            total = apply(
                    total,
                    Operator.PLUS,
                    volley.damage() == null ? 1 : volley.damage().accept(this));
        }
        return total;
    }

    private int draw(Die die, Reroll reroll, List<Rolled.Shown> shown) {
        int value = one(die);
        for (boolean again = true; again && reroll.applies(value); again = reroll.repeatedly()) {
            shown.add(new Rolled.Shown(value, Rolled.Use.REROLLED, false, false));
            value = one(die);
        }
        return value;
    }

    private int one(Die die) {
        if (++thrown > Formula.MOST_DICE) {
            throw new NotationError.Stop(NotationError.Fault.TOO_MANY_DICE, -1);
        }
        return die.shows(dice.roll(die.sides()));
    }

    private static void drop(List<Rolled.Shown> dice, Keep keep) {
        // Each die's value and place in one number, so that a plain sort puts the first to be dropped first.
        long[] order = new long[dice.size()];
        int count = 0;
        for (int i = 0; i < dice.size(); i++) {
            if (dice.get(i).use() == Rolled.Use.KEPT) {
                order[count++] = ((long)
                                        (keep.keepsHigh()
                                                ? dice.get(i).value()
                                                : -dice.get(i).value())
                                << 32)
                        + i;
            }
        }
        Arrays.sort(order, 0, count);
        for (int i = 0; i < count - keep.of(count); i++) {
            Rolled.Shown die = dice.get((int) order[i]);
            dice.set((int) order[i], new Rolled.Shown(die.value(), Rolled.Use.DROPPED, die.exploded(), false));
        }
    }

    private static long apply(long left, Operator operator, long right) {
        try {
            return operator.apply(left, right);
        } catch (ArithmeticException e) {
            throw new NotationError.Stop(
                    right == 0 ? NotationError.Fault.DIVIDES_BY_ZERO : NotationError.Fault.TOO_BIG, -1);
        }
    }
}
