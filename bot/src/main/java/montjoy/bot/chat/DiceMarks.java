package montjoy.bot.chat;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Marks six-sided dice in Markdown, so that an edge that has pictures of them can show those, and any other the plain words. */
public final class DiceMarks {
    /** A larger pool is left as it is written. */
    public static final int MOST = 20;
    /** The characters that make a mark. {@link Markup} takes them out of users' text. */
    static final String SIGNS = "\\uE000-\\uE002";

    private static final Pattern MARK = Pattern.compile(
            "\uE000([^" + SIGNS + "]*)\uE001([1-6a-f]+)\uE002|[" + SIGNS + "](?:[1-6a-f]*(?:\uE002|$))?");

    /** One die. It is a {@code hit} if it scored. */
    public record Face(int pips, boolean hit) {
        public static final List<Face> ALL = IntStream.rangeClosed(1, 6)
                .boxed()
                .flatMap(pips -> Stream.of(new Face(pips, false), new Face(pips, true)))
                .toList();
    }

    private DiceMarks() {}

    public static String die(int pips, boolean hit) {
        return of(String.valueOf(pips), List.of(new Face(pips, hit)));
    }

    /** {@code plain} is the Markdown that the dice stand in for. */
    public static String of(String plain, List<Face> faces) {
        return faces.isEmpty() || faces.size() > MOST || !Face.ALL.containsAll(faces)
                ? plain
                : faces.stream()
                        .map(it -> Character.toString((it.hit() ? 'a' : '1') + it.pips() - 1))
                        .collect(Collectors.joining("", "\uE000" + plain + "\uE001", "\uE002"));
    }

    public static String plain(String marked) {
        // Most text has no dice, and this is asked of all of it.
        return marked.indexOf('\uE000') < 0 && marked.indexOf('\uE001') < 0 && marked.indexOf('\uE002') < 0
                ? marked
                : MARK.matcher(marked).replaceAll("$1");
    }

    public static String pictured(String marked, Function<Face, String> picture) {
        return MARK.matcher(marked)
                .replaceAll(mark -> Matcher.quoteReplacement(
                        faces(mark).stream().map(picture).collect(Collectors.joining())));
    }

    /** Gives each stretch of the text in turn, with the dice that it stands for, if any. */
    public static void split(String marked, BiConsumer<String, List<Face>> each) {
        Matcher mark = MARK.matcher(marked);
        int from = 0;
        while (mark.find()) {
            each.accept(marked.substring(from, mark.start()), List.of());
            each.accept(requireNonNullElse(mark.group(1), ""), faces(mark));
            from = mark.end();
        }
        each.accept(marked.substring(from), List.of());
    }

    private static List<Face> faces(MatchResult mark) {
        return requireNonNullElse(mark.group(2), "")
                .chars()
                .mapToObj(code -> code < 'a' ? new Face(code - '0', false) : new Face(code - 'a' + 1, true))
                .toList();
    }
}
