package montjoy.bot.chat;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a button or menu does, as {@code verb:game:number:argument}. It holds all that is needed to act on it, so it
 * outlives a restart.
 *
 * @param number the decision that it answers, or another count that its verb defines
 */
public record ControlId(String verb, String game, long number, String argument) {
    /** The longest argument that is sure to fit beside a short verb, a game and a decision's number. */
    public static final int LONGEST_IN_A_GAME = 78;

    private static final int LONGEST = 100;
    private static final Pattern FORM = Pattern.compile("([a-z-]+):([a-z0-9]*):(\\d{1,18}):(.*)", Pattern.DOTALL);

    /** An id that was cut short might mean something else, so one that is too long is a bug. */
    public ControlId {
        if (text(verb, game, number, argument).length() > LONGEST) {
            throw new IllegalArgumentException("a control's id takes " + LONGEST + " characters");
        }
    }

    /** For a control that belongs to no game. */
    public static ControlId of(String verb, String argument) {
        return new ControlId(verb, "", 0, argument);
    }

    /** Whether a control that belongs to no game can carry the argument. */
    public static boolean fits(String verb, String argument) {
        return text(verb, "", 0, argument).length() <= LONGEST;
    }

    public static Optional<ControlId> parse(String text) {
        Matcher parts = FORM.matcher(text);
        return text.length() <= LONGEST && parts.matches()
                ? Optional.of(
                        new ControlId(parts.group(1), parts.group(2), Long.parseLong(parts.group(3)), parts.group(4)))
                : Optional.empty();
    }

    /** Another control for the same game and number. */
    public ControlId with(String otherVerb, String otherArgument) {
        return new ControlId(otherVerb, game, number, otherArgument);
    }

    @Override
    public String toString() {
        return text(verb, game, number, argument);
    }

    private static String text(String verb, String game, long number, String argument) {
        return verb + ":" + game + ":" + number + ":" + argument;
    }
}
