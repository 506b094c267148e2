package montjoy.bot.manual;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.reader.Vocabulary;

/** Finds the rules that best answer a question, by the words that they share with it. A rare word counts for more. */
final class RuleSearch {
    private static final Vocabulary WORDS = new Vocabulary(Map.of(), "rules");
    private static final int MOST = 3;

    /** A rule must score this share of the best one's score to be shown with it. */
    private static final double CLOSE = 0.8;

    private record Entry(RulesPages.Rule rule, List<String> words, Set<String> topic) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, Integer> rulesWith = new HashMap<>();

    RuleSearch(List<RulesPages.Topic> topics) {
        topics.forEach(topic -> topic.rules()
                .forEach(rule -> entries.add(
                        new Entry(rule, WORDS.keywords(rule.text()), Set.copyOf(WORDS.keywords(topic.name()))))));
        entries.forEach(entry -> Stream.concat(entry.words().stream(), entry.topic().stream())
                .distinct()
                .forEach(word -> rulesWith.merge(word, 1, Integer::sum)));
    }

    /** Best first. Each has at least half of the question's words. */
    List<RulesPages.Rule> answers(String question) {
        List<String> wanted = WORDS.keywords(question).stream().distinct().toList();
        List<Entry> ranked = entries.stream()
                .filter(it -> !wanted.isEmpty()
                        && 2
                                        * wanted.stream()
                                                .filter(word -> it.words().contains(word)
                                                        || it.topic().contains(word))
                                                .count()
                                >= wanted.size())
                .sorted(Comparator.comparingDouble(it -> -score(it, wanted)))
                .limit(MOST)
                .toList();
        return ranked.stream()
                .filter(it -> score(it, wanted) >= CLOSE * score(ranked.get(0), wanted))
                .map(Entry::rule)
                .toList();
    }

    /** A long rule has more words by chance, so it is marked down a little. */
    private double score(Entry entry, List<String> wanted) {
        double sum = wanted.stream()
                .mapToDouble(word -> (entry.words().contains(word)
                                ? 1 + 0.1 * Collections.frequency(entry.words(), word)
                                : entry.topic().contains(word) ? 0.7 : 0)
                        * Math.log(1 + (double) entries.size() / rulesWith.getOrDefault(word, 1)))
                .sum();
        return sum / (1 + entry.words().size() / 150.0);
    }
}
