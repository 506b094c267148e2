package montjoy.bot.narrate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import montjoy.bot.chat.Markup;

/** Events in words, at two lengths: a summary for the channel, and the details with every die. */
public final class Narration {
    /** How many characters a phone shows on a line of a card. */
    private static final int PHONE_LINE = 36;

    private static final int MOST_IN_A_LEAD = 2;
    private static final int MOST_MINOR = 3;
    private static final int MOST_BESIDE_THE_MINOR = 2;

    /** How much something mattered, least first. */
    public enum Weight {
        BLOW,
        CHARGE,
        WOUND,
        BREAK,
        HERO,
        OBJECTIVE,
        GENERAL
    }

    private record Headline(int line, Weight weight, int size, String gist) {}

    private final List<StringBuilder> summary = new ArrayList<>();
    private final List<String> details = new ArrayList<>();
    private final List<Headline> headlines = new ArrayList<>();
    private final List<String> minor = new ArrayList<>();
    private boolean freshLine = true;
    private String heading = "";

    /** What is said next starts a line of the summary. */
    public void paragraph() {
        freshLine = true;
    }

    /** Starts a line with a heading, which is left out of the summary if nothing is said under it. */
    public void heading(String text) {
        paragraph();
        heading = text.isEmpty() ? "" : "**" + text + ".** ";
    }

    public boolean midParagraph() {
        return !freshLine;
    }

    public void say(String sentence) {
        if (freshLine) {
            summary.add(new StringBuilder(heading + sentence));
            heading = "";
        } else {
            summary.get(summary.size() - 1).append(' ').append(sentence);
        }
        freshLine = false;
    }

    /** A line of the summary to itself, which leaves any heading for what follows. */
    void aside(String sentence) {
        summary.add(new StringBuilder(sentence));
        freshLine = true;
    }

    /** Something that is not worth its place in the record, such as a figure that holds. */
    public void minor(String sentence) {
        minor.add(sentence);
    }

    /** What was minor, if there was little else: whoever gave those orders should see that they were taken. */
    public String passing() {
        return summary.size() > MOST_BESIDE_THE_MINOR
                ? ""
                : String.join(" ", minor.subList(Math.max(0, minor.size() - MOST_MINOR), minor.size()));
    }

    public void detail(String line) {
        details.add(line);
    }

    public void both(String sentence) {
        say(sentence);
        detail(sentence);
    }

    /** Something that mattered in the present line. Of two with one weight, the one of greater {@code size} comes first. */
    public void headline(Weight weight, int size, String gist) {
        headlines.add(new Headline(summary.size() - 1, weight, size, gist));
    }

    /** What mattered most, which may be nothing. */
    public String lead() {
        List<String> most = headlines.stream()
                .sorted(Comparator.comparing(Headline::weight)
                        .thenComparingInt(Headline::size)
                        .reversed())
                .filter(it -> it.weight() != Weight.OBJECTIVE
                        || headlines.stream()
                                .noneMatch(other -> other.weight() == it.weight() && other.size() > it.size()))
                .map(Headline::gist)
                .distinct()
                .limit(MOST_IN_A_LEAD)
                .toList();
        return most.isEmpty() ? "" : most.stream().map(Words::capital).collect(Collectors.joining(". ", "**", ".**"));
    }

    public int linesOnAPhone() {
        return summary.stream()
                .mapToInt(line -> 1 + Markup.plain(line.toString()).length() / PHONE_LINE)
                .sum();
    }

    public List<String> details() {
        return List.copyOf(details);
    }

    public String summary() {
        return String.join("\n", summary);
    }

    /** The latest lines that fit, after the gist of the rest. */
    public String summary(int longest) {
        if (summary().length() <= longest) {
            return summary();
        }
        int room = longest * 2 / 3;
        int first = summary.size();
        while (first > 0 && summary.get(first - 1).length() < room) {
            room -= summary.get(--first).length() + 1;
        }
        String latest = String.join("\n", summary.subList(first, summary.size()));
        String opening = "*Earlier, and in full under Details:* ";
        List<String> gist = new ArrayList<>(gistBefore(first));
        while (!gist.isEmpty() && opening.length() + String.join("; ", gist).length() + 2 + latest.length() > longest) {
            gist.remove(0);
        }
        return (headlines.isEmpty()
                        ? "*What came earlier is under Details*"
                        : opening + (gist.isEmpty() ? "no wounds" : String.join("; ", gist)))
                + ".\n" + latest;
    }

    private List<String> gistBefore(int line) {
        return headlines.stream()
                .filter(it -> it.line() < line)
                .map(Headline::gist)
                .toList();
    }
}
