package montjoy.bot.narrate;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import montjoy.bot.chat.DiceMarks;
import montjoy.bot.chat.Markup;
import montjoy.engine.dice.notation.Die;
import montjoy.engine.dice.notation.Expression;
import montjoy.engine.dice.notation.Formula;
import montjoy.engine.dice.notation.Operator;
import montjoy.engine.dice.notation.Rolled;

/** The dice of a roll: struck out if rerolled or dropped, bold if they score, and with "!" if they exploded. */
public final class DiceWorking implements Expression.Visitor<String> {
    /** More dice than this are tallied by face, if they have few enough faces for that to be shorter. */
    private static final int MOST_LISTED = 30;

    private static final int MOST_TALLIED_SIDES = 20;

    private final Iterator<Rolled.Cast> casts;

    private final boolean sorted;

    private DiceWorking(Rolled rolled, boolean sorted) {
        this.sorted = sorted;
        casts = rolled.casts().iterator();
    }

    /** "[6, 5, ~~1~~] + 2 = **13**". */
    public static String of(Formula formula, Rolled rolled) {
        Expression expression = formula.expression();
        DiceWorking working = new DiceWorking(rolled, formula.sorted());
        if (expression instanceof Expression.Check check) {
            String dice = check.total().accept(working);
            return dice
                    + (check.again() && working.casts.hasNext()
                            ? " fails; again, " + check.total().accept(working)
                            : "")
                    + " = " + rolled.tested() + ": " + result(expression, rolled);
        }
        if (expression instanceof Expression.Opposed opposed) {
            long first = requireNonNull(rolled.tested());
            return opposed.first().accept(working) + " = " + first + " against "
                    + opposed.second().accept(working) + " = " + (first - rolled.total()) + ": "
                    + result(expression, rolled);
        }
        return expression instanceof Expression.Symbols
                ? result(expression, rolled)
                : expression.accept(working) + " = " + result(expression, rolled);
    }

    /** How many show each word, in the order of the die's faces. */
    public static Map<String, Integer> tally(Expression.Symbols dice, Rolled rolled) {
        Map<String, Integer> tally = new LinkedHashMap<>();
        dice.faces().forEach(word -> tally.put(word, 0));
        rolled.words(dice).forEach(word -> tally.merge(word, 1, Integer::sum));
        return tally;
    }

    public static String result(Expression expression, Rolled rolled) {
        long total = rolled.total();
        if (expression instanceof Expression.Opposed) {
            return total == 0
                    ? "**a tie**"
                    : "**the " + (total > 0 ? "first" : "second") + " wins by " + Math.abs(total) + "**";
        }
        if (expression instanceof Expression.Symbols dice) {
            return tally(dice, rolled).entrySet().stream()
                    .filter(it -> it.getValue() > 0)
                    .map(it ->
                            "**" + (dice.count() == 1 ? "" : it.getValue() + " ") + Markup.escape(it.getKey()) + "**")
                    .collect(joining(", "));
        }
        if (expression instanceof Expression.Volley volley) {
            return volley.damage() == null ? result(volley.handful(), rolled) : "**" + total + "** damage";
        }
        if (expression instanceof Expression.Check) {
            return total == 1 ? "**success**" : "**failure**";
        }
        if (!(expression instanceof Expression.Handful pool) || pool.target() == null) {
            return "**" + total + "**";
        }
        boolean saved = !pool.chain().isEmpty()
                && pool.chain().get(pool.chain().size() - 1).save();
        return "**" + total + "** " + (saved ? "unsaved" : total == 1 ? "success" : "successes");
    }

    /** Every die in plain text, for a file. */
    public static String everyDie(Rolled rolled) {
        return rolled.casts().stream()
                .map(cast -> cast.handful() + ": "
                        + cast.throwsMade().stream()
                                .map(dice -> dice.stream()
                                        .map(die -> die.use() == Rolled.Use.KEPT
                                                ? String.valueOf(die.value())
                                                : "(" + die.value() + ")")
                                        .collect(joining(" ")))
                                .collect(joining(" then ")))
                .collect(joining("; "));
    }

    @Override
    public String constant(Expression.Constant constant) {
        return constant.toString();
    }

    @Override
    public String handful(Expression.Handful handful) {
        return shown(casts.next());
    }

    @Override
    public String volley(Expression.Volley volley) {
        String count = volley.count() == null ? "" : volley.count().accept(this) + " dice: ";
        Rolled.Cast cast = casts.next();
        Expression damage = volley.damage();
        return count
                + shown(cast)
                + (damage == null
                        ? ""
                        : " → " + cast.value()
                                + (damage instanceof Expression.Constant || cast.value() == 0
                                        ? " × " + damage
                                        : " for damage "
                                                + Stream.generate(() -> inner(damage, 2))
                                                        .limit(cast.value())
                                                        .collect(joining(" + "))));
    }

    @Override
    public String opposed(Expression.Opposed opposed) {
        return opposed.margin().accept(this);
    }

    @Override
    public String symbols(Expression.Symbols symbols) {
        return handful(symbols.numbered());
    }

    /** A pool is sorted, highest first, after any dice that were rerolled. */
    private String shown(Rolled.Cast cast) {
        Expression.Handful handful = cast.handful();
        List<List<Rolled.Shown>> made = cast.throwsMade().stream()
                .map(dice -> sorted || handful.target() != null
                        ? dice.stream()
                                .sorted(Comparator.comparing((Rolled.Shown it) -> it.use() != Rolled.Use.REROLLED)
                                        .thenComparingInt(it -> -it.value()))
                                .toList()
                        : dice)
                .toList();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < made.size(); i++) {
            List<Rolled.Shown> dice = made.get(i);
            text.append(
                    i == 0
                            ? ""
                            : " → "
                                    + dice.stream()
                                            .filter(it -> it.use() != Rolled.Use.REROLLED)
                                            .count()
                                    + (handful.chain().get(i - 1).save() ? " to save " : " to roll again "));
            String plain = "["
                    + (dice.size() > MOST_LISTED && handful.die().sides() <= MOST_TALLIED_SIDES
                            ? tally(dice)
                            : dice.stream()
                                    .map(die -> mark(die, "" + die.value()))
                                    .collect(joining(", ")))
                    + "]";
            // A picture cannot be struck out, nor show that it exploded.
            boolean pictured = handful.die().equals(Die.of(6))
                    && dice.stream().allMatch(it -> it.use() == Rolled.Use.KEPT && !it.exploded());
            text.append(
                    pictured
                            ? DiceMarks.of(
                                    plain,
                                    dice.stream()
                                            .map(it -> new DiceMarks.Face(it.value(), it.scores()))
                                            .toList())
                            : plain);
        }
        return text.toString();
    }

    @Override
    public String negated(Expression.Negated negated) {
        return "-" + inner(negated.inner(), 3);
    }

    @Override
    public String arithmetic(Expression.Arithmetic sum) {
        return inner(sum.left(), sum.binding()) + " "
                + (sum.operator() == Operator.TIMES ? '×' : sum.operator().symbol()) + " "
                + inner(sum.right(), sum.binding() + 1);
    }

    @Override
    public String check(Expression.Check check) {
        return check.total().accept(this) + " " + check.target();
    }

    private String inner(Expression part, int binding) {
        return part.binding() < binding ? "(" + part.accept(this) + ")" : part.accept(this);
    }

    /** "7×1s, **5×6s**". */
    private static String tally(List<Rolled.Shown> dice) {
        Map<Rolled.Shown, Integer> counts =
                new TreeMap<>(Comparator.comparing(Rolled.Shown::use).thenComparingInt(Rolled.Shown::value));
        dice.forEach(die -> counts.merge(die, 1, Integer::sum));
        return counts.entrySet().stream()
                .map(it -> mark(it.getKey(), it.getKey().value() + "s: " + it.getValue()))
                .collect(joining(", "));
    }

    private static String mark(Rolled.Shown die, String text) {
        String shown = text + (die.exploded() ? "!" : "");
        return die.use() != Rolled.Use.KEPT ? "~~" + shown + "~~" : die.scores() ? "**" + shown + "**" : shown;
    }
}
