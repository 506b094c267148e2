package montjoy.engine.dice.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import montjoy.engine.dice.Dice;
import montjoy.engine.outcome.Outcome;

/**
 * A whole line of notation.
 *
 * @param typed the line without its label
 * @param label may be empty
 * @param sorted whether even the dice of a sum are to be shown in order
 */
public record Formula(int repeats, Expression expression, String typed, String label, boolean sorted) {
    /** A semicolon, or a comma that has dice after it, outside any square brackets; or the space before a last "scatter". */
    private static final Pattern BETWEEN_ROLLS = Pattern.compile(
            "(?i)(?:;|,(?= *\\(?\\d*d(?:[\\d%\\[]|av|f\\b)))(?![^\\[]*])|(?<=[\\d\"″”]),? +(?:and |\\+ |with )?(?=scatter(?: die| dice)? *$)");

    public static final int LONGEST = 500;
    public static final int DEEPEST = 20;
    public static final int MOST_DICE = 10_000;
    public static final int MOST_SIDES = 1_000_000;
    public static final int MOST_REPEATS = 100;

    public static Outcome<Formula> read(String text) {
        try {
            return Outcome.of(new Parser(text).formula());
        } catch (NotationError.Stop stop) {
            return Outcome.refused(stop.why());
        }
    }

    /** A line of one roll, or of several: "1d20+5; 1d8+3". */
    public static Outcome<List<Formula>> readAll(String text) {
        Outcome<Formula> whole = read(text);
        if (text.length() > LONGEST
                || (whole.accepted().isPresent() && !BETWEEN_ROLLS.matcher(text).find())) {
            return whole.map(List::of);
        }
        List<Formula> rolls = new ArrayList<>();
        int from = 0;
        for (String part : BETWEEN_ROLLS.split(text, 0)) {
            from = text.indexOf(part, from);
            Outcome<Formula> one = read(part);
            if (one.refusal().orElse(null) instanceof NotationError why) {
                // What follows a semicolon may be more of a label.
                return whole.accepted().isPresent()
                        ? whole.map(List::of)
                        : Outcome.refused(new NotationError(why.fault(), why.at() < 0 ? -1 : from + why.at()));
            }
            rolls.add(one.orElseThrow());
            from += part.length();
        }
        return rolls.isEmpty() ? whole.map(List::of) : Outcome.of(rolls);
    }

    /** The rolls of one line, which share the limit on dice. */
    public static Outcome<List<List<Rolled>>> rollAll(List<Formula> rolls, Dice dice) {
        try {
            return Outcome.of(Roller.roll(rolls, dice));
        } catch (NotationError.Stop stop) {
            return Outcome.refused(stop.why());
        }
    }

    /** One result for each repeat. */
    public Outcome<List<Rolled>> roll(Dice dice) {
        return rollAll(List.of(this), dice).map(all -> all.get(0));
    }
}
