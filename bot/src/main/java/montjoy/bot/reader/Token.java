package montjoy.bot.reader;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import montjoy.engine.geometry.Point;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** A word, a number or a stop, and where it stands in the line. Its {@code text} has been folded. */
record Token(String text, int from, int to, @Nullable Numeral number) {
    static final String STOP = ",";
    private static final String NUMBER = "(?:\\d++(?:\\.\\d++)?+|(?<![\\p{L}.])\\.\\d++)";
    private static final Pattern TOKEN = Pattern.compile("(?<word>\\p{L}[\\p{L}\\p{M}\\p{N}\\p{Cf}'‘’ʼ`´]*+)"
            + "|(?<minus>(?<![\\p{L}\\d])[\\p{Pd}−])?(?<first>" + NUMBER + ")"
            // Of three or more numbers with commas between, no two are a pair.
            + "(?:(?<!\\d,\\d{1,9})(?<joint>[,/])(?<second>" + NUMBER + ")(?!,\\d))?(?<inches>[\"″”“]|['’]{2})?"
            + "|(?<stop>[,.:;!?…]++|(?<=\\s)\\p{Pd}++(?=\\s))|[&+@°]");

    static List<Token> split(String line) {
        List<Token> tokens = new ArrayList<>();
        Matcher match = TOKEN.matcher(line);
        while (match.find()) {
            String text = match.group("stop") != null ? STOP : fold(match.group());
            if (!text.isEmpty()) {
                tokens.add(new Token(
                        text, match.start(), match.end(), match.group("first") == null ? null : numeral(match)));
            }
        }
        return tokens;
    }

    Token reading(String word) {
        return new Token(word, from, to, number);
    }

    /** Folding is slow, and most words need only their case changed. */
    private static String fold(String text) {
        return text.chars().allMatch(it -> it < 128 && Character.isLetterOrDigit(it))
                ? text.toLowerCase(Locale.ROOT)
                : Names.fold(text);
    }

    private static Numeral numeral(Matcher match) {
        String first = match.group("first");
        String second = match.group("second");
        double sign = match.group("minus") == null ? 1 : -1;
        String digits = (first + requireNonNullElse(second, "")).replace(".", "");
        boolean inches = match.group("inches") != null;
        if (second == null || match.group("joint").equals("/")) {
            return new Numeral(
                    sign * Double.parseDouble(first),
                    null,
                    second == null ? null : (int) Double.parseDouble(second),
                    digits,
                    inches);
        }
        double decimal =
                first.contains(".") || second.contains(".") ? Double.NaN : Double.parseDouble(first + "." + second);
        return new Numeral(
                sign * decimal,
                new Point(sign * Double.parseDouble(first), Double.parseDouble(second)),
                null,
                digits,
                inches);
    }
}
