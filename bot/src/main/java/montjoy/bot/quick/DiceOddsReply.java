package montjoy.bot.quick;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonValue;
import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Row;
import montjoy.bot.narrate.DiceReading;
import montjoy.bot.narrate.OddsWords;
import montjoy.engine.dice.notation.Expression;
import montjoy.engine.dice.notation.Formula;
import montjoy.engine.dice.odds.DiceOdds;
import montjoy.engine.dice.odds.Distribution;
import org.apache.commons.numbers.fraction.BigFraction;

/** The exact odds of a roll, in words and as a chart. */
public final class DiceOddsReply {
    /** Reducing thousands of fractions takes a while, so it waits until a program asks for them. */
    record Fractions(Distribution odds) {
        @JsonValue
        Map<String, String> byTotal() {
            Map<String, String> chances = new LinkedHashMap<>();
            odds.ways()
                    .keySet()
                    .forEach(total -> chances.put(total.toString(), OddsWords.fraction(odds.chance(total))));
            return chances;
        }
    }

    private static final int MOST_ROLLS = 3;

    private DiceOddsReply() {}

    /** Of several rolls in a line, each has a message, and the facts of the first are also those of the whole. */
    public static Reply of(String typed, Message.Delivery delivery) {
        List<Formula> rolls = DiceInput.read(typed);
        if (rolls.size() > MOST_ROLLS) {
            throw new BadInput("I give the odds of at most " + MOST_ROLLS + " rolls at once.");
        }
        List<Reply> each = rolls.stream().map(it -> of(it, rolls, delivery)).toList();
        Map<String, Object> facts = new HashMap<>(each.get(0).result());
        if (each.size() > 1) {
            facts.put("rolls", each.stream().map(Reply::result).toList());
        }
        return Reply.of(each.stream().flatMap(it -> it.messages().stream()).toList())
                .with(facts);
    }

    private static Reply of(Formula formula, List<Formula> line, Message.Delivery delivery) {
        Distribution odds = DiceInput.orRefuse(formula.typed(), DiceOdds.of(formula.expression()));
        SortedMap<Long, Double> chances = odds.approximately();
        BigFraction mean = odds.mean();
        BigFraction tail = odds.leftOut();
        String text = "Odds of " + Markup.code(formula.typed()) + (formula.repeats() > 1 ? ", for each roll" : "")
                + "\n"
                + verdict(formula.expression(), odds, chances, mean, tail.isZero())
                + (chances.size() == 1 ? "" : "\n" + chart(formula.expression(), chances))
                + (tail.isZero()
                        ? ""
                        : String.format(
                                Locale.ROOT,
                                "\n-# The longest runs of explosions are left out: a chance of %.1e in all, under one in a billion.",
                                tail.doubleValue()))
                + DiceReading.of(formula)
                        .map(reading -> "\n-# " + Markup.shorten(reading, 500))
                        .orElse("") + DiceInput.labelNote(List.of(formula));
        Map<String, Object> facts = new HashMap<>(Map.of(
                "mean", mean.doubleValue(), "distribution", new Fractions(odds), "leftOut", OddsWords.fraction(tail)));
        if (formula.expression() instanceof Expression.Opposed) {
            facts.putAll(Map.of(
                    "win",
                    OddsWords.fraction(margin(odds, 1)),
                    "tie",
                    OddsWords.fraction(margin(odds, 0)),
                    "lose",
                    OddsWords.fraction(margin(odds, -1))));
        } else if (formula.expression() instanceof Expression.Symbols dice) {
            facts.put(
                    "symbols",
                    dice.faces().stream()
                            .distinct()
                            .collect(Collectors.toMap(it -> it, it -> OddsWords.fraction(mean(dice, it)))));
        }
        return Reply.of(Message.of(delivery, text)
                        .with(Row.of(DiceInput.likelyMeant(line, ControlVerbs.ODDS, "Odds of"))))
                .with(facts);
    }

    /** The chance of a margin with that sign. */
    private static BigFraction margin(Distribution odds, int sign) {
        return BigFraction.of(
                odds.ways().entrySet().stream()
                        .filter(it -> Long.signum(it.getKey()) == sign)
                        .map(Map.Entry::getValue)
                        .reduce(BigInteger.ZERO, BigInteger::add),
                odds.outOf());
    }

    private static BigFraction mean(Expression.Symbols dice, String word) {
        return BigFraction.of(
                (long) dice.count() * Collections.frequency(dice.faces(), word),
                dice.faces().size());
    }

    private static String chart(Expression expression, SortedMap<Long, Double> chances) {
        return expression instanceof Expression.Check
                ? OddsWords.bars(new TreeMap<>(
                        Map.of("failure", chances.getOrDefault(0L, 0.0), "success", chances.getOrDefault(1L, 0.0))))
                : OddsWords.chart(chances);
    }

    private static String verdict(
            Expression expression,
            Distribution odds,
            SortedMap<Long, Double> chances,
            BigFraction mean,
            boolean whole) {
        if (expression instanceof Expression.Check) {
            return "It succeeds " + OddsWords.chance(odds.chance(1)) + " of the time.";
        }
        if (expression instanceof Expression.Opposed) {
            return "The first wins " + OddsWords.chance(margin(odds, 1)) + " of the time, ties "
                    + OddsWords.chance(margin(odds, 0)) + ", and loses " + OddsWords.chance(margin(odds, -1))
                    + ". The chart is of its margin.";
        }
        if (expression instanceof Expression.Symbols dice) {
            return dice.faces().stream()
                            .distinct()
                            .map(it -> "**" + OddsWords.fraction(mean(dice, it)) + "** " + Markup.escape(it))
                            .collect(joining(", ", "On average ", "."))
                    + " The chart is of how many show "
                    + Markup.escape(dice.faces().get(0)) + ".";
        }
        if (chances.size() == 1) {
            return (whole ? "Always **" : "All but always **") + chances.firstKey() + "**.";
        }
        String average = "On average **" + OddsWords.decimal(mean, 6) + "**. ";
        String spread = "At least 8 rolls in 10 give " + OddsWords.quantile(chances, 0.1) + " to "
                + OddsWords.quantile(chances, 0.9)
                + (whole ? "; the range is " + chances.firstKey() + " to " + chances.lastKey() + "." : ".");
        boolean pool = expression.binding() == 0;
        return average
                + (pool ? "At least one: " + OddsWords.chance(BigFraction.ONE.subtract(odds.chance(0))) + ". " : "")
                + spread;
    }
}
