package montjoy.bot.army;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import montjoy.bot.chat.BadInput;

/**
 * A list in words: one entry to a line, or split by semicolons.
 *
 * @param more adds what was said apart from the text
 */
record ArmyText(ArmyRules forces, UnaryOperator<RawEntry> more) {
    static final Pattern TOTAL = Pattern.compile(
            "(?i)\\W*(?:(?:sub|grand|army)\\W?)?(?:totals?|sum)\\b[^\\p{L}]*(?:(?:points|pts|figures|figs|cost)\\b[^\\p{L}]*)*|\\W*\\d+ ?(?:points|pts)(?: total)?\\W*");
    private static final Pattern BULLET =
            Pattern.compile("^(?:[-*+•·–—◦▪‣] ?(?=\\D)|[-*+•·–—◦▪‣](?=\\d+x? \\p{L})|\\d{1,3}[.)] |(?:\\. )+)");
    private static final Pattern HEADING = Pattern.compile("(?:#+ |//).*|[^\\d]*:|[-=_*~ ]+|\\++ [^+]+ \\++.*");
    private static final Pattern EMPHASIS = Pattern.compile("\\*\\*|__|`|^[*_](?=\\S.*[*_]$)|(?<=\\S)[*_]$");
    /** One word that may be troops whom I do not know. */
    private static final Pattern PLURAL = Pattern.compile("\\p{L}+(?:s|men)");

    private static final Pattern PRICE = Pattern.compile("(?i)\\d[\\d,.]* ?(?:pts?|points?)\\b");
    private static final Pattern TITLE = Pattern.compile(
            "(?i)\\D.*\\b(?:army|list|forces?|host|band|roster|points|pts)\\b.*|(?:army|list|roster)\\b.*");

    void read(List<Line> lines, ListParseResult reading) {
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            String text = plain(line);
            boolean brief = text.length() < Line.LONGEST_ENTRY;
            List<Line> under = lines.subList(i + 1, lines.size()).stream()
                    .limit(Line.MOST_CELLS)
                    .takeWhile(it -> depth(it) > depth(line))
                    .toList();
            boolean opensABlock = i + 1 < lines.size()
                    && (i == 0 || lines.get(i - 1).number() < line.number() - 1 || !under.isEmpty());
            if (brief && (TOTAL.matcher(text).matches() || (i > 0 && i == lines.size() - 1 && text.matches("\\d+")))) {
                reading.passOver(line, "a total");
            } else if (brief
                    && i == 0
                    && lines.size() > 1
                    && !HEADING.matcher(text).matches()
                    && under.isEmpty()
                    && title(line, lines.get(1))) {
                reading.passOver(line, "a title");
            } else if (brief
                    && (HEADING.matcher(text).matches()
                            || (opensABlock
                                    && !counts(text)
                                    && !forces.mayBeEntry(text)
                                    && !(under.isEmpty() && PLURAL.matcher(text).matches())))) {
                reading.passOver(line, "a heading");
            } else {
                reading.attempt(line, () -> isUnitOf(text, under) ? passOver(line, reading) : entries(text, reading));
            }
        }
    }

    private static String plain(Line line) {
        return EMPHASIS.matcher(line.text())
                .replaceAll("")
                .replaceAll(" ?(?:\\.{3,}|…+) ?", ", ")
                .strip();
    }

    /** A bullet counts as a little indentation. */
    private static int depth(Line line) {
        return 2 * line.indent() + (BULLET.matcher(plain(line)).find() ? 1 : 0);
    }

    /** Whether it has a number that is not a price. */
    private static boolean counts(String text) {
        return PRICE.matcher(text).replaceAll("").matches("(?i).*(?<![\\p{L}\\d])x?\\d{1,3}x?(?![\\p{L}\\d]).*");
    }

    private static List<ArmyEntry> passOver(Line line, ListParseResult reading) {
        reading.passOver(line, "the unit of the figures under it");
        return List.of();
    }

    /** An army builder puts a unit's name above its models, and may count them in both places. */
    private boolean isUnitOf(String text, List<Line> under) {
        List<ArmyEntry> models = under.stream()
                .flatMap(it -> attempt(List.of(plain(it)), new ListParseResult()).stream())
                .flatMap(List::stream)
                .toList();
        String bare = PRICE.matcher(text)
                .replaceAll("")
                .replaceAll("[(\\[@] ?[)\\]]?:?\\s*$|[-–—: ]+$", "")
                .strip();
        Optional<ArmyEntry> unit = models.isEmpty()
                ? Optional.empty()
                : attempt(List.of(bare), new ListParseResult()).map(it -> it.get(0));
        if (unit.isEmpty()) {
            return !models.isEmpty() && !counts(text) && !bare.equals(text);
        }
        if (unit.get().troop() == null
                || models.stream()
                        .noneMatch(it -> Objects.equals(it.troop(), unit.get().troop()))) {
            return false;
        }
        int sum = models.stream().mapToInt(ArmyEntry::count).sum();
        if (counts(text) && unit.get().count() != sum && under.get(0).indent() > 0) {
            throw new BadInput("It counts " + unit.get().count() + ", and the lines under it count " + sum
                    + ". Give the number of figures once.");
        }
        return !counts(text) || unit.get().count() == sum;
    }

    /** A first line that is no entry is a title only if it looks like one. Otherwise it may be a slip. */
    private boolean title(Line line, Line next) {
        String text = plain(line);
        boolean looks =
                !(counts(text) && forces.mayBeEntry(text) && PRICE.matcher(text).find())
                        && (TITLE.matcher(text).matches()
                                || Column.headed(text).isPresent()
                                || (next.number() > line.number() + 1 && !text.matches(".*\\b(?:x?\\d{1,3}x?)\\b.*")));
        try {
            return looks && entries(text, new ListParseResult()).isEmpty();
        } catch (BadInput noEntry) {
            return looks
                    && !(forces.mayBeEntry(text) && text.contains("@"))
                    && !text.matches("(?i).*\\bx ?\\d.*|\\W*\\d.*");
        }
    }

    private List<ArmyEntry> entries(String text, ListParseResult reading) {
        List<String> parts = Pattern.compile(";")
                .splitAsStream(text)
                .map(String::strip)
                .filter(it -> !it.isEmpty())
                .toList();
        try {
            return parts.stream().map(it -> entry(it, reading)).toList();
        } catch (BadInput asEntries) {
            // A table with no header, "Longbows;12", or a list in a sentence, "10 pikes, 6 archers and 2 knights".
            List<String> listed = Pattern.compile("[;,]| and ")
                    .splitAsStream(text)
                    .map(String::strip)
                    .toList();
            return attempt(List.of(String.join(", ", parts)), reading)
                    .or(() -> listed.stream().allMatch(it -> it.matches(".*\\d.*"))
                            ? attempt(listed, reading)
                            : Optional.empty())
                    .orElseThrow(() -> asEntries);
        }
    }

    private Optional<List<ArmyEntry>> attempt(List<String> entries, ListParseResult reading) {
        try {
            return Optional.of(entries.stream().map(it -> entry(it, reading)).toList());
        } catch (BadInput unread) {
            return Optional.empty();
        }
    }

    private ArmyEntry entry(String text, ListParseResult reading) {
        Line.checkLength(text);
        return reading.check(
                forces,
                more.apply(forces.read(BULLET.matcher(text)
                        .replaceFirst("")
                        .replaceFirst("(?i)^an? ", "1 ")
                        .replaceFirst("[.,]$", "")
                        .strip())));
    }
}
