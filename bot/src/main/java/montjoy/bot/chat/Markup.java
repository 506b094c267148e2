package montjoy.bot.chat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps users' text as text in Discord's Markdown. */
public final class Markup {
    private static final String INVISIBLE = "\u200B";
    private static final int LONGEST_QUOTE = 80;

    /** Line breaks, control characters, and the marks that reorder text. */
    private static final Pattern UNPRINTABLE = Pattern.compile(
            "[\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}" + DiceMarks.SIGNS + "]+");

    private static final Pattern FORMATTING = Pattern.compile("[\\\\*_~`|>#\\[\\]]|^-|(?<=^\\d{1,9})\\.(?= )");

    /** The places at which an invisible space breaks a mention, a time stamp, an address or an invitation. */
    private static final Pattern JOINTS = Pattern.compile("(?<=[@<])|(?<=:)(?=/)|(?<=\\p{Alnum})(?=\\.\\p{Alpha}{2})");

    private static final Pattern MARKS = Pattern.compile(
            "\\\\(?<escaped>.)|^```\\w*\\n(?<block>[^`]*)\\n```$|`(?<code>[^`\\n]+)`|~~(?<struck>[^~\\n]+)~~"
                    + "|^-# |^#+ |^```\\w*\\n|[*`]",
            Pattern.MULTILINE);

    private static final Pattern ESCAPE_OR_BOLD = Pattern.compile("\\\\.|(?<bold>\\*\\*)");

    private static final Pattern TIME = Pattern.compile("<t:(\\d{1,11}):\\w>");

    /** A code span, unless its backtick is escaped, and the rest of its line. */
    private static final Pattern CODE_SPAN = Pattern.compile("\\\\.|`([^`]+)`(.*)");

    /** {@code rest} is the Markdown that follows it on its line. */
    public record CodeSpan(String code, String rest) {}

    private Markup() {}

    public static Optional<CodeSpan> firstCode(String markdown) {
        return CODE_SPAN
                .matcher(markdown)
                .results()
                .filter(it -> it.group(1) != null)
                .findFirst()
                .map(it -> new CodeSpan(it.group(1), it.group(2)));
    }

    /** Text that will not ping, link or format, on one line. */
    public static String escape(String text) {
        String line = JOINTS.matcher(oneLine(text)).replaceAll(INVISIBLE);
        return FORMATTING.matcher(line).replaceAll("\\\\$0");
    }

    /** What somebody typed, shortened and in quote marks. */
    public static String quote(String text) {
        return "“" + escape(shorten(text, LONGEST_QUOTE)) + "”";
    }

    /** A time stamp, which Discord shows in each reader's own zone: as a date and time if the style is f, or as "in 2 hours" if it is R. */
    public static String time(Instant at, char style) {
        return "<t:" + at.getEpochSecond() + ":" + style + ">";
    }

    /** Something to type, set apart as code. */
    public static String code(String text) {
        return "`" + oneLine(text).replace('`', '\'').replace("@", "@" + INVISIBLE) + "`";
    }

    /** Our Markdown as it reads, for a terminal or a text file. Code is kept as it is, and what is struck out is put in brackets. */
    public static String plain(String markdown) {
        Matcher marks = MARKS.matcher(TIME.matcher(DiceMarks.plain(markdown))
                .replaceAll(stamp -> Instant.ofEpochSecond(Long.parseLong(stamp.group(1)))
                        .toString()
                        .replace('T', ' ')
                        .replace("Z", " UTC")));
        return marks.replaceAll(mark -> marks.group("struck") == null ? "${escaped}${block}${code}" : "(${struck})")
                .replace(INVISIBLE, "");
    }

    /** Our Markdown split into runs, of which every second is bold. Players' own asterisks are escaped, and so are not split at. */
    public static List<String> boldRuns(String markdown) {
        List<String> runs = new ArrayList<>();
        Matcher marks = ESCAPE_OR_BOLD.matcher(markdown);
        int from = 0;
        while (marks.find()) {
            if (marks.group("bold") != null) {
                runs.add(markdown.substring(from, marks.start()));
                from = marks.end();
            }
        }
        runs.add(markdown.substring(from));
        return runs;
    }

    public static String oneLine(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(" ").strip();
    }

    public static String shorten(String text, int longest) {
        return text.length() <= longest ? text : cut(text, longest - 1) + "…";
    }

    /** Never through the middle of a character. */
    public static String cut(String text, int longest) {
        if (text.length() <= longest) {
            return text;
        }
        return text.substring(0, Character.isHighSurrogate(text.charAt(longest - 1)) ? longest - 1 : longest);
    }
}
