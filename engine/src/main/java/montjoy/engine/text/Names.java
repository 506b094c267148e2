package montjoy.engine.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names as people type them. */
public final class Names {
    private static final Pattern IGNORED = Pattern.compile("[\\p{M}\\p{Cf}'‘’‚‛`´ʼ′\"“”„«»″]");
    private static final Pattern GAPS = Pattern.compile("[\\s\\p{Z}\\p{Pd}_]+");

    private Names() {}

    /** Drops letter case, accents and quote marks, and makes every gap or dash one space. */
    public static String fold(String name) {
        if (isPlain(name)) {
            // Nearly every name is this plain, and the reader folds thousands.
            return name.toLowerCase(Locale.ROOT).replace('-', ' ').strip();
        }
        // Before and after: decomposing would turn a typed acute accent into a space.
        String bare = IGNORED.matcher(Normalizer.normalize(IGNORED.matcher(name).replaceAll(""), Normalizer.Form.NFKD))
                .replaceAll("");
        return GAPS.matcher(bare.toLowerCase(Locale.ROOT)).replaceAll(" ").strip();
    }

    /** The same names, with a number added to each that occurs more than once. */
    public static List<String> numbered(List<String> names) {
        Map<String, Long> counts = names.stream().collect(Collectors.groupingBy(Names::fold, Collectors.counting()));
        Set<String> taken = new HashSet<>(counts.keySet());
        // Counting on from the last namesake saves trying every number again for each.
        Map<String, Integer> last = new HashMap<>();
        List<String> numbered = new ArrayList<>();
        for (String name : names) {
            String unique = name;
            if (counts.getOrDefault(fold(name), 0L) > 1) {
                while (!taken.add(fold(unique))) {
                    unique = name + " " + last.merge(fold(name), 1, Integer::sum);
                }
            }
            numbered.add(unique);
        }
        return numbered;
    }

    /** The name with the lowest number from 2 that none of those {@code taken} has. */
    public static String another(String name, Collection<String> taken) {
        Set<String> folded = taken.stream().map(Names::fold).collect(Collectors.toSet());
        String stem = name.replaceFirst(" \\d+$", "");
        return Stream.iterate(2, number -> number + 1)
                .map(number -> stem + " " + number)
                .filter(it -> !folded.contains(fold(it)))
                .findFirst()
                .orElseThrow();
    }

    /** The name itself if it is free and is not one of {@code several}, and otherwise with the first number that is. */
    public static String unused(String name, boolean several, Collection<String> taken) {
        String wanted = several ? name + " 1" : name;
        return taken.stream().anyMatch(it -> fold(it).equals(fold(wanted)) || fold(it).equals(fold(name + " 1")))
                ? another(wanted, taken)
                : wanted;
    }

    /** An enum constant as it is typed and stored: {@code WHOLE_MOVE} is {@code whole-move}. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** ASCII letters and digits, with single spaces or hyphens between them. */
    private static boolean isPlain(String name) {
        boolean afterGap = false;
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            boolean gap = letter == ' ' || letter == '-';
            if (gap ? afterGap : (letter > 127 || !Character.isLetterOrDigit(letter))) {
                return false;
            }
            afterGap = gap;
        }
        return true;
    }
}
