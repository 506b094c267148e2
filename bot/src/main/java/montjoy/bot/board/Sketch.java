package montjoy.bot.board;

import java.util.List;

/**
 * What to show for a tap or a drag, in plain text.
 *
 * @param caption a few words for above the finger
 * @param actions the orders on offer, best first
 * @param more other orders, for a menu
 * @param atOnce whether letting go of a drag gives the first order, with no need to confirm it
 */
public record Sketch(
        String title,
        List<String> lines,
        String caption,
        List<Mark> marks,
        List<Action> actions,
        List<Action> more,
        boolean atOnce) {
    public static Sketch of(String title, List<String> lines, List<Mark> marks) {
        return new Sketch(title, lines, "", marks, List.of(), List.of(), false);
    }

    /** A gesture that can do nothing, and why. */
    public static Sketch refusing(String title, String why) {
        return of(title, List.of(why), List.of()).captioned("No");
    }

    public Sketch captioned(String words) {
        return new Sketch(title, lines, words, marks, actions, more, atOnce);
    }

    public Sketch offering(List<Action> likely, List<Action> others) {
        return new Sketch(title, lines, caption, marks, likely, others, atOnce);
    }

    public Sketch onRelease() {
        return new Sketch(title, lines, caption, marks, actions, more, true);
    }
}
