package montjoy.bot.narrate;

import java.util.Locale;
import montjoy.bot.chat.Markup;
import montjoy.engine.dice.notation.Die;
import montjoy.engine.dice.notation.Formula;
import montjoy.engine.dice.notation.NotationError;

/** Why a line of notation is refused, pointing at the place. */
public final class DiceFaults {
    private static final int CONTEXT = 24;

    private DiceFaults() {}

    public static String reason(String typed, NotationError why) {
        String rest = why.at() < 0
                ? ""
                : typed.substring(Math.min(why.at(), typed.length())).strip();
        String here = Markup.quote(rest);
        String reason = switch (why.fault()) {
            case NO_DICE ->
                "I cannot find any dice in " + Markup.quote(typed)
                        + ". Try `2d6+1`, `4d6kh3`, `10d6 4+` or `24d6 6+ save 3+`.";
            case UNEXPECTED -> "I cannot read " + here + ". If it is a label, put it in square brackets.";
            case UNFINISHED -> "It stops short: something is missing at the end.";
            case UNCLOSED -> "A bracket is never closed.";
            case TOO_LONG -> "A roll is at most " + Formula.LONGEST + " characters.";
            case TOO_DEEP -> "Brackets go at most " + Formula.DEEPEST + " deep.";
            case TOO_MANY_DICE ->
                String.format(
                        Locale.ROOT,
                        "A roll is at most %,d dice, counting rerolls, explosions and repeats.",
                        Formula.MOST_DICE);
            case TOO_MANY_SIDES -> String.format(Locale.ROOT, "A die has at most %,d sides.", Formula.MOST_SIDES);
            case BAD_REPEATS -> "A roll can be repeated 1 to " + Formula.MOST_REPEATS + " times.";
            case TOO_BIG -> "That number is too big to be worked out exactly.";
            case NO_SIDES -> "A die needs at least one side.";
            case BAD_FACES ->
                "List up to " + Die.MOST_LISTED
                        + " faces: numbers up to 1,000, as in `d[2,3,3,4]`, or short words, as in `3d[foot,horse,flag]`. Dice with words are rolled on their own.";
            case ENDLESS -> "Those dice would never stop: every face is rerolled or explodes.";
            case DIVIDES_BY_ZERO -> "That divides by zero, or could.";
            case KEEPS_TOO_MANY -> "It cannot keep or drop more dice than it rolls.";
            case NO_SUCH_FACE -> "No die can show that. To test the sum, put the dice in brackets, as in `(10d6) 35+`.";
            case SAID_TWICE ->
                "That clashes with something earlier: give one keep or drop, one explosion and one kind of reroll.";
            case STRAY_DICE_WORD ->
                "I cannot obey " + here
                        + " there. Put it straight after its dice, as in `4d6 drop lowest` or `10d6 reroll 1s`; or if it is a label, in square brackets.";
            case AMBIGUOUS_TARGET ->
                "That could add to the target or to the result. Work the target out, or use brackets.";
            case TOO_MUCH_WORK ->
                "The exact odds of that are over my budget of work, which is worth about 2 seconds. Try fewer dice or sides.";
        };
        return why.at() < 0 ? reason : reason + "\n" + pointer(typed, Math.min(why.at(), typed.length()));
    }

    private static String pointer(String typed, int at) {
        int from = Math.max(0, at - CONTEXT);
        String before = (from > 0 ? "…" : "") + safe(typed.substring(from, at));
        return "```\n" + before + safe(Markup.shorten(typed.substring(at), CONTEXT)) + "\n"
                + " ".repeat(before.codePointCount(0, before.length())) + "^\n```";
    }

    /** One character for each, so that the mark stays under its place. */
    private static String safe(String text) {
        return text.replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", " ").replace('`', '\'').replace('@', '＠');
    }
}
