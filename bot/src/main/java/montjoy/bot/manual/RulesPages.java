package montjoy.bot.manual;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import montjoy.bot.chat.Markup;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** The rules, read from the pages of docs/rules. */
public final class RulesPages {
    private static final Pattern ROW = Pattern.compile("\\| *([A-Z]+\\d+) *\\|([^|]+)\\|(?:([^|]+)\\|)?");

    /** A rule set's page in docs/rules, by its name, and who wrote its printed rules. */
    public record Source(String page, String credit) {}

    /** A printed rule, or with a reason {@code why}, one of our rulings. */
    public record Rule(String id, String text, @Nullable String why, String credit) {}

    public record Topic(String name, List<Rule> rules) {}

    private final List<Topic> topics = new ArrayList<>();
    private final Map<String, List<Topic>> byPage = new LinkedHashMap<>();

    private final List<Source> sources;

    /** The rulings that all rule sets share come last. */
    public RulesPages(List<Source> sources) {
        this.sources = sources;
        sources.forEach(it -> read(it.page(), it.credit()));
        read("both", "");
    }

    public List<Topic> topics() {
        return List.copyOf(topics);
    }

    /** The topics under each page's title. */
    public Map<String, List<Topic>> byPage() {
        return Collections.unmodifiableMap(byPage);
    }

    public String credits() {
        return sources.stream().map(Source::credit).collect(joining(", and "));
    }

    /** A rule by its id, a topic by its name, the rules that mention the words, or else those that best answer them. */
    public Optional<Topic> find(String typed) {
        String wanted = Names.fold(typed);
        return where(
                        typed.toUpperCase(Locale.ROOT),
                        rule -> Names.fold(rule.id()).equals(wanted))
                .or(() -> topics.stream()
                        .filter(topic -> Names.fold(topic.name()).equals(wanted))
                        .findFirst())
                .or(() -> topics.stream()
                        .filter(topic -> Names.fold(topic.name()).contains(wanted))
                        .findFirst())
                .or(() -> where(typed, rule -> Names.fold(rule.text()).contains(wanted)))
                .or(() -> Optional.of(new Topic(typed, new RuleSearch(topics).answers(typed)))
                        .filter(it -> !it.rules().isEmpty()));
    }

    /** The printed rules under their author's name, and then ours. */
    public static List<String> lines(Topic topic) {
        List<String> lines = new ArrayList<>(List.of("## " + Markup.escape(topic.name())));
        topic.rules().stream()
                .filter(rule -> rule.why() == null)
                .collect(Collectors.groupingBy(Rule::credit, LinkedHashMap::new, Collectors.toList()))
                .forEach((credit, rules) -> {
                    lines.add("**Printed rules**, restated from " + credit);
                    rules.forEach(rule -> lines.add("`" + rule.id() + "` " + rule.text()));
                });
        List<Rule> ours =
                topic.rules().stream().filter(rule -> rule.why() != null).toList();
        if (!ours.isEmpty()) {
            lines.add("**Our rulings**, which are Montjoy's and not the author's");
            ours.forEach(rule -> lines.add(
                    "`" + rule.id() + "` " + rule.text() + (topic.rules().size() == 1 ? "\nWhy: " + rule.why() : "")));
        }
        return lines;
    }

    private Optional<Topic> where(String name, Predicate<Rule> test) {
        List<Rule> rules = topics.stream()
                .flatMap(topic -> topic.rules().stream())
                .filter(test)
                .toList();
        return rules.isEmpty() ? Optional.empty() : Optional.of(new Topic(name, rules));
    }

    private void read(String page, String credit) {
        Page loaded = Page.load("/rules/" + page + ".md");
        for (Page.Section section : loaded.sections()) {
            List<Rule> rules = section.lines().stream()
                    .map(ROW::matcher)
                    .filter(Matcher::matches)
                    .map(row -> new Rule(
                            row.group(1),
                            row.group(2).strip(),
                            row.group(3) == null ? null : row.group(3).strip(),
                            credit))
                    .toList();
            if (!rules.isEmpty()) {
                Topic topic = new Topic(section.heading(), rules);
                topics.add(topic);
                byPage.computeIfAbsent(loaded.title(), title -> new ArrayList<>())
                        .add(topic);
            }
        }
    }
}
