package montjoy.bot.input;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import montjoy.bot.chat.BadInput;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** Points, directions and distances as people type them. The text has been through {@link Names#fold}. */
public final class GeometryParser {
    private static final String COORDINATE = "(\\d{1,4}(?:\\.\\d{1,6})?|\\.\\d{1,6})";
    private static final Pattern POINT = Pattern.compile("\\(? ?" + COORDINATE + "(?: ?, ?| )" + COORDINATE + " ?\\)?");
    private static final String NUMBER = "\\d{1,4}(?:[.,]\\d{1,6})?";
    private static final String UNIT = "in(?:ch(?:es)?)?";
    private static final Pattern DISTANCE = Pattern.compile("(" + NUMBER + ") ?(?:" + UNIT + ")?");
    private static final String LENGTH = "(" + NUMBER + "|\\.\\d{1,6}) ?(?:" + UNIT + "\\b)?";
    private static final Pattern STEP =
            Pattern.compile("(?:" + LENGTH + ")? ?(?:to the )?([a-z ]+?) ?(?:" + LENGTH + ")?");
    private static final Pattern NEGATIVE = Pattern.compile("(?<![\\p{L}\\d])[\\p{Pd}−]\\.?\\d");

    public static final String NEVER_NEGATIVE =
            "Distances and points are never negative: 0,0 is the south-west corner.";

    /** A direction, and how far if that was said. */
    public record Heading(Compass direction, @Nullable Inches distance) {}

    private GeometryParser() {}

    /** Folding drops dashes, so a negative number must be caught first. */
    public static String fold(String typed) {
        if (NEGATIVE.matcher(typed).find()) {
            throw new BadInput(NEVER_NEGATIVE);
        }
        return Names.fold(typed);
    }

    public static Optional<Point> point(String text) {
        Matcher point = POINT.matcher(text);
        return point.matches()
                ? Optional.of(new Point(Double.parseDouble(point.group(1)), Double.parseDouble(point.group(2))))
                : Optional.empty();
    }

    /** "4", "2,5in" or "2.5 inches". */
    public static Optional<Inches> distance(String text) {
        Matcher distance = DISTANCE.matcher(text);
        return distance.matches() ? Optional.of(inches(distance.group(1))) : Optional.empty();
    }

    public static Optional<Compass> direction(String text) {
        String joined = text.replace(" ", "");
        return Arrays.stream(Compass.values())
                .filter(it -> joined.equalsIgnoreCase(it.letters())
                        || joined.equalsIgnoreCase(it.name().replace("_", "")))
                .findFirst();
    }

    /** "4 ne", "ne 4", "2.5 inches north" or just "ne". */
    public static Optional<Heading> heading(String text) {
        Matcher step = STEP.matcher(text);
        if (!step.matches() || (step.group(1) != null && step.group(3) != null)) {
            return Optional.empty();
        }
        String length = step.group(1) != null ? step.group(1) : step.group(3);
        return direction(step.group(2))
                .map(direction -> new Heading(direction, length == null ? null : inches(length)));
    }

    private static Inches inches(String number) {
        return new Inches(Double.parseDouble(number.replace(',', '.')));
    }
}
