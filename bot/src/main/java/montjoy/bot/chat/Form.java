package montjoy.bot.chat;

import java.util.List;

/**
 * A box for several lines of text, or else some {@code menus}, each with its first choice made. What is typed comes back
 * as a press of {@code id}, and so do the menus' values, one to a line.
 */
public record Form(ControlId id, String title, String label, String example, List<Row.Menu> menus) {
    /** The value of a choice that changes nothing.  */
    public static final String NO_CHANGE = "-";

    private static final int LONGEST_LABEL = 45;

    public Form {
        if (Math.max(title.length(), label.length()) > LONGEST_LABEL) {
            throw new IllegalArgumentException("a form's title and label take " + LONGEST_LABEL + " characters");
        }
    }

    public Form(ControlId id, String title, String label, String example) {
        this(id, title, label, example, List.of());
    }

    public static Form ofMenus(ControlId id, String title, List<Row.Menu> menus) {
        return new Form(id, Markup.shorten(title, LONGEST_LABEL), "", "", menus);
    }
}
