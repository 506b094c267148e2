package montjoy.bot.reader;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Slips of the thumb. */
final class Slips {
    private static final DamerauLevenshteinDistance DISTANCE = new DamerauLevenshteinDistance(2);

    /** The word that was probably meant. It is {@code sure} if what was typed is unlikely to be another word. */
    record Mended(String word, boolean sure) {}

    private Slips() {}

    static Optional<Mended> mend(String typed, Set<String> names, Vocabulary vocabulary) {
        if (typed.length() < 4 || typed.length() > 40 || !typed.chars().allMatch(Character::isLetter)) {
            return Optional.empty();
        }
        for (int edits = 1; edits <= (typed.length() < 7 ? 1 : 2); edits++) {
            List<String> named = near(typed, names, edits);
            List<String> words = near(typed, vocabulary.words(), edits);
            List<String> all = Stream.concat(named.stream(), words.stream())
                    .sorted(Comparator.comparing(it -> it.charAt(0) != typed.charAt(0)))
                    .toList();
            if (!all.isEmpty()) {
                String word = all.get(0);
                boolean alone = all.stream()
                                .filter(it -> it.charAt(0) == typed.charAt(0))
                                .map(vocabulary::stem)
                                .distinct()
                                .count()
                        == 1;
                // One wrong letter often makes another word, as in "change" and "shout". Swapped or missing ones seldom
                // do.
                boolean telling = named.contains(word)
                        ? edits == 1 || typed.length() > 8
                        : edits == 1
                                && (word.length() != typed.length()
                                        || sorted(word).equals(sorted(typed)));
                return Optional.of(new Mended(word, alone && telling && word.length() >= 5));
            }
        }
        return Optional.empty();
    }

    private static List<String> near(String typed, Set<String> words, int edits) {
        long letters = letters(typed);
        return words.stream()
                .filter(it -> Math.abs(it.length() - typed.length()) <= edits
                        && Long.bitCount(letters ^ letters(it)) <= 2 * edits
                        && DISTANCE.apply(typed, it) == edits)
                .toList();
    }

    /** One edit changes at most two bits of it, which rules most words out cheaply. */
    private static long letters(String word) {
        long bits = 0;
        for (int i = 0; i < word.length(); i++) {
            bits |= 1L << (word.charAt(i) % 64);
        }
        return bits;
    }

    private static List<Integer> sorted(String word) {
        return word.chars().sorted().boxed().toList();
    }
}
