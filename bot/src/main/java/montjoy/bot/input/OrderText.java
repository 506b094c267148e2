package montjoy.bot.input;

import java.util.List;
import java.util.regex.Pattern;

/** Splits what was typed into single orders. */
public final class OrderText {
    public static final int LONGEST = 4000;

    private static final Pattern BREAKS = Pattern.compile("[;\\r\\n]+");

    /** Autocomplete adds a note in brackets, which stays in the box if the player types on. */
    private static final Pattern TRIMMINGS = Pattern.compile("^[-*•] +|\\s*\\([^()]*[a-z%][^()]*\\)$|[.!]+$");

    private OrderText() {}

    public static List<String> split(String typed) {
        return BREAKS.splitAsStream(typed)
                .map(order -> TRIMMINGS.matcher(order.strip()).replaceAll("").strip())
                .filter(order -> !order.isEmpty())
                .toList();
    }
}
