package montjoy.bot.quick;

import static java.util.stream.Collectors.joining;

import java.util.List;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.DiceFaults;
import montjoy.bot.narrate.Words;
import montjoy.engine.dice.notation.Expression;
import montjoy.engine.dice.notation.Formula;
import montjoy.engine.dice.notation.NotationError;
import montjoy.engine.dice.notation.SureThings;
import montjoy.engine.outcome.Outcome;

/** Dice notation as a player typed it. What is wrong with it is refused in their terms. */
public final class DiceInput {
    private DiceInput() {}

    /** One formula for each roll of the line. */
    public static List<Formula> read(String typed) {
        return orRefuse(typed, Formula.readAll(typed));
    }

    /** The line without its labels, but for those of all but its last roll. */
    public static String typed(List<Formula> rolls) {
        return rolls.stream()
                .map(it -> it.typed()
                        + (it.label().isEmpty() || it.equals(rolls.get(rolls.size() - 1))
                                ? ""
                                : " [" + it.label().replaceAll("[\\[\\]]", "") + "]"))
                .collect(joining("; "));
    }

    /** Small print for a line whose words were taken as a label, or else nothing. */
    public static String labelNote(List<Formula> rolls) {
        List<String> labels = rolls.stream()
                .map(Formula::label)
                .filter(it -> !it.isEmpty())
                .limit(3)
                .map(Markup::quote)
                .toList();
        return labels.isEmpty()
                ? ""
                : "\n-# " + Words.and(labels) + (labels.size() == 1 ? " is a label, and" : " are labels, and")
                        + " changed nothing.";
    }

    /** For a roll that cannot fail, a button with that verb for what was probably meant. */
    public static List<Button> likelyMeant(List<Formula> rolls, String verb, String label) {
        return rolls.stream()
                .filter(it -> rolls.size() == 1)
                .flatMap(it -> SureThings.likelyMeant(it.expression()).stream())
                .map(Expression::toString)
                .filter(it -> ControlId.fits(verb, it))
                .map(it -> Button.main(ControlId.of(verb, it), label + " " + it))
                .toList();
    }

    public static <T> T orRefuse(String typed, Outcome<T> outcome) {
        return outcome.either(value -> value, why -> {
            throw new BadInput(DiceFaults.reason(typed, (NotationError) why));
        });
    }
}
