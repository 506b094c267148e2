package montjoy.bot.army;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.Map;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.engine.game.Scenario;
import montjoy.engine.text.Names;

/** One entry of a list as it was written, before it is checked. Empty text is something that was not given. */
public final class RawEntry {
    public enum Part {
        NAME,
        TYPE,
        COUNT,
        SKILL,
        MOUNTED,
        GENERAL,
        PERSONALITIES,
        /** A price that is marked as one. */
        POINTS,
        /** A number with nothing to say whether it is a count or a price. */
        NUMBER
    }

    public static final String YES = "(?i)yes|y|x|true|1|1\\.0+|✓|✔|☑";
    public static final String NO = "(?i)|no|n|false|0|0\\.0+|-|–|—|☐";
    private static final int LONGEST_NAME = 40;

    private final Map<Part, String> parts = new EnumMap<>(Part.class);

    /** A part that is given twice must be the same both times. */
    public RawEntry with(Part part, String typed) {
        String text = Markup.oneLine(typed.replaceAll("\\h+", " "));
        String earlier = get(part);
        if (!text.isEmpty() && !earlier.isEmpty() && !Names.fold(earlier).equals(Names.fold(text))) {
            throw new BadInput("The " + Names.word(part) + " is given as both " + Markup.quote(earlier) + " and "
                    + Markup.quote(text) + ".");
        }
        if (!text.isEmpty()) {
            parts.put(part, text);
        }
        return this;
    }

    public String get(Part part) {
        return parts.getOrDefault(part, "");
    }

    public String remove(Part part) {
        return requireNonNullElse(parts.remove(part), "");
    }

    public boolean has(Part part) {
        return parts.containsKey(part);
    }

    public int count() {
        String count = has(Part.COUNT)
                ? get(Part.COUNT).replaceFirst("[.,]0{1,2}$", "").replaceAll("(?i)^[x×] ?| ?[x×]$", "")
                : "1";
        if (count.matches("\\d(?:\\.\\d{1,4})?[Ee]\\+?0?\\d")) {
            count = new BigDecimal(count).stripTrailingZeros().toPlainString();
        }
        if (!count.matches("\\d{1,4}")
                || Integer.parseInt(count) < 1
                || Integer.parseInt(count) > Scenario.MOST_FIGURES) {
            throw new BadInput("A count is a whole number from 1 to " + Scenario.MOST_FIGURES + ", which "
                    + Markup.quote(count) + " is not.");
        }
        return Integer.parseInt(count);
    }

    /** A figure's name, without quote marks round it. */
    public static String name(String typed) {
        String name = typed.strip().replaceFirst("^[\"“„«](.*)[\"“”»]$", "$1").strip();
        if (name.length() > LONGEST_NAME || !Names.fold(name).matches("[^;]*[\\p{L}\\p{So}][^;]*")) {
            throw new BadInput(Markup.quote(name) + " will not do as a name: it takes up to " + LONGEST_NAME
                    + " characters, with a letter and no semicolon.");
        }
        return name;
    }
}
