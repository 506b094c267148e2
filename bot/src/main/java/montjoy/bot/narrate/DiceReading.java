package montjoy.bot.narrate;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import montjoy.bot.chat.Markup;
import montjoy.engine.dice.notation.Die;
import montjoy.engine.dice.notation.Expression;
import montjoy.engine.dice.notation.Faces;
import montjoy.engine.dice.notation.Formula;
import montjoy.engine.dice.notation.Reroll;
import montjoy.engine.dice.notation.Stage;
import montjoy.engine.dice.notation.SureThings;

/** Says in words how a line of notation was read, as dice bots disagree about its signs. */
public final class DiceReading implements Expression.Visitor<String> {

    /** Empty for a plain sum. */
    public static Optional<String> of(Formula formula) {
        boolean plain = formula.expression()
                .parts()
                .allMatch(part -> part instanceof Expression.Handful handful
                        ? handful.plain() && handful.die().kind() == Die.Kind.NUMBERED
                        : part instanceof Expression.Arithmetic sum
                                ? sum.binding() == 1
                                : part instanceof Expression.Constant || part instanceof Expression.Negated);
        if (plain && formula.repeats() == 1) {
            return Optional.empty();
        }
        String times = formula.repeats() == 1 ? "" : formula.repeats() + " separate rolls of ";
        return Optional.of("Read as: " + times + formula.expression().accept(new DiceReading()) + "."
                + SureThings.likelyMeant(formula.expression())
                        .map(it -> formula.expression() instanceof Expression.Check
                                ? " **That cannot fail.** With the modifier on each die, it is `" + it + "`."
                                : " **Every die passes**, so that cannot fail. A test of the total is `" + it + "`.")
                        .orElseGet(() -> hint(formula)));
    }

    public static String faces(Faces faces) {
        return faces.number()
                + switch (faces.relation()) {
                    case AT_LEAST -> " or more";
                    case AT_MOST -> " or less";
                    case EXACTLY -> "";
                };
    }

    @Override
    public String constant(Expression.Constant constant) {
        return constant.toString();
    }

    @Override
    public String handful(Expression.Handful handful) {
        List<String> steps = new ArrayList<>(List.of(handful.count()
                + handful.die().toString()
                + switch (handful.die().kind()) {
                    case NUMBERED -> "";
                    case FATE -> " (-1, 0 or +1 each)";
                    case D66 -> " (tens and units)";
                    case LISTED -> "";
                }));
        reroll(handful.reroll()).ifPresent(steps::add);
        Optional.ofNullable(handful.explode()).ifPresent(it -> steps.add("add a die for each " + faces(it)));
        Optional.ofNullable(handful.keep())
                .ifPresent(it -> steps.add((it.dropping() ? "drop" : "keep") + " the "
                        + (it.highest() ? "highest " : "lowest ") + it.count()));
        Optional.ofNullable(handful.target()).ifPresent(it -> steps.add("count each die showing " + faces(it)));
        for (Stage stage : handful.chain()) {
            String again = reroll(stage.reroll()).map(text -> " (" + text + ")").orElse("");
            steps.add(
                    stage.save()
                            ? "then roll a save for each" + again + ", and count those that fail to show "
                                    + faces(stage.target())
                            : "then roll those again" + again + " for " + faces(stage.target()));
        }
        return String.join(", ", steps);
    }

    @Override
    public String negated(Expression.Negated negated) {
        return "minus " + inner(negated.inner(), 3);
    }

    @Override
    public String arithmetic(Expression.Arithmetic sum) {
        String left = inner(sum.left(), sum.binding());
        String right = inner(sum.right(), sum.binding() + 1);
        return switch (sum.operator()) {
            case PLUS -> left + " plus " + right;
            case MINUS -> left + " minus " + right;
            case TIMES -> left + " times " + right;
            case DIVIDED -> left + " divided by " + right + " (rounding down)";
        };
    }

    @Override
    public String check(Expression.Check check) {
        return "a test that the total of " + inner(check.total(), 1) + " is " + faces(check.target())
                + (check.again() ? ", thrown once more if it fails" : "");
    }

    @Override
    public String volley(Expression.Volley volley) {
        String dice = handful(volley.handful());
        Stream<String> criticals = volley.criticals().stream()
                .map(it -> "; in throw " + (it.link() + 1) + ", each "
                        + volley.handful().die().highest() + (it.extra() == 0 ? "" : " counts as " + (it.extra() + 1))
                        + (it.extra() > 0 && it.skips() ? ", and one of those" : "")
                        + (it.skips() ? " passes the next throw with no roll" : ""));
        return (volley.count() == null
                        ? dice
                        : inner(volley.count(), 1) + " for the number of dice, then that many " + dice.substring(1))
                + criticals.collect(joining())
                + (volley.damage() == null ? "" : "; " + inner(volley.damage(), 1) + " damage for each");
    }

    @Override
    public String opposed(Expression.Opposed opposed) {
        return inner(opposed.first(), 1) + " against " + inner(opposed.second(), 1) + ", and the higher wins";
    }

    @Override
    public String symbols(Expression.Symbols symbols) {
        return Words.dice(symbols.count())
                + (symbols.faces().equals(Expression.Symbols.SCATTER)
                        ? " for scatter: a hit 1 time in 3, and otherwise one of eight directions"
                        : " with the faces " + Markup.escape(String.join(", ", symbols.faces())));
    }

    private String inner(Expression part, int binding) {
        boolean bracketed =
                part.binding() < binding || (part instanceof Expression.Handful handful && !handful.plain());
        return bracketed ? "(" + part.accept(this) + ")" : part.accept(this);
    }

    private static Optional<String> reroll(Reroll reroll) {
        return reroll.faces().isEmpty()
                ? Optional.empty()
                : Optional.of("reroll each "
                        + Words.or(
                                reroll.faces().stream().map(DiceReading::faces).toList())
                        + (reroll.repeatedly() ? " until there are none" : " once"));
    }

    /** The two readings that people most often expect to be the other way. */
    private static String hint(Formula formula) {
        if (!(formula.expression() instanceof Expression.Handful pool)
                || pool.target() == null
                || !pool.chain().isEmpty()) {
            return "";
        }
        Faces target = requireNonNull(pool.target());
        String strict = formula.typed().matches(".*(?<![<>=])[<>]\\s*\\d+")
                ? " The number itself does not count: add `=` if it should."
                : "";
        Expression sum = new Expression.Handful(
                pool.count(), pool.die(), pool.reroll(), pool.explode(), pool.keep(), null, List.of());
        boolean few = pool.count() > 1 && pool.count() <= 3 && pool.keep() == null;
        return strict + (few ? " To test the sum instead: `" + new Expression.Check(sum, target) + "`." : "");
    }
}
