package montjoy.bot.reader;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.engine.geometry.Compass;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** One language's words for one kind of line, from the files in words/. The first of them describes their form. */
public final class Vocabulary {
    /** It has the words that all rule sets share, and no others. */
    public static final Vocabulary COMMON = new Vocabulary(Map.of());

    /** What a word or a phrase means. One that stands for {@code other} words may come with a {@code doubt}. */
    record Entry(
            Set<Enum<?>> cues,
            @Nullable Double number,
            @Nullable String other,
            @Nullable String doubt) {
        Entry and(Entry more) {
            return other != null || more.other != null
                    ? more
                    : new Entry(
                            Stream.concat(cues.stream(), more.cues.stream())
                                    .collect(Collectors.toCollection(LinkedHashSet::new)),
                            number != null ? number : more.number,
                            null,
                            null);
        }
    }

    private final Map<String, Entry> phrases = new HashMap<>();
    private final Map<String, String> byStems = new HashMap<>();
    private final Map<String, List<String>> aliases = new HashMap<>();
    private final Set<String> words = new TreeSet<>();
    private final Set<String> stems = new HashSet<>();
    private final Set<String> articles = new HashSet<>();
    private final List<List<String>> endings = new ArrayList<>();

    /** {@code meanings} are a rule set's own, each type by what its constants begin with in the files. */
    public Vocabulary(Map<String, Class<? extends Enum<?>>> meanings, String... files) {
        Map<String, Enum<?>> known = new HashMap<>();
        BiConsumer<String, Class<? extends Enum<?>>> learn = (start, type) ->
                Stream.of(type.getEnumConstants()).forEach(cue -> known.put(start + Names.word(cue), cue));
        learn.accept("", Common.class);
        learn.accept("compass.", Compass.class);
        meanings.forEach(learn);
        Stream.concat(Stream.of("common"), Stream.of(files))
                .flatMap(Vocabulary::lines)
                .forEach(line -> add(line, known));
        for (String phrase : phrases.keySet()) {
            List<String> parts = List.of(phrase.split(" ", -1));
            words.addAll(parts);
            parts.forEach(part -> stems.add(stem(part)));
            byStems.merge(
                    parts.stream().map(this::stem).collect(Collectors.joining(" ")),
                    phrase,
                    BinaryOperator.minBy(
                            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder())));
        }
    }

    /** The other names of a kind of thing, such as "woods". */
    public List<String> aliases(String kind) {
        return aliases.getOrDefault(kind, List.of());
    }

    /** The stems of a text's words, for searching by. Filler is left out, and an idiom gives the words that it stands for. */
    public List<String> keywords(String text) {
        List<String> words = tokens(text).stream()
                .filter(it -> !it.text().equals(Token.STOP))
                .map(Token::text)
                .toList();
        List<String> keywords = new ArrayList<>();
        for (int at = 0; at < words.size(); at++) {
            for (int end = at + 1; end <= Math.min(words.size(), at + 3); end++) {
                Entry entry = phrases.get(String.join(" ", words.subList(at, end)));
                if (entry != null && entry.other() != null) {
                    keywords.addAll(List.of(entry.other().split(" ", -1)));
                } else if (end == at + 1 && (entry == null || !entry.cues().contains(Common.FILLER))) {
                    keywords.add(words.get(at));
                }
            }
        }
        return keywords.stream().map(this::stem).toList();
    }

    /** Without the articles, unless that would leave nothing. */
    List<Token> tokens(String text) {
        List<Token> all = Token.split(text);
        List<Token> kept =
                all.stream().filter(it -> !articles.contains(it.text())).toList();
        return kept.isEmpty() ? all : kept;
    }

    /** Another ending will do, unless it makes a word of a phrase mean something else: "obstacle rolled" is no "obstacle roll". */
    @Nullable
    Entry find(String phrase, String stemmed) {
        String known = phrases.containsKey(phrase) ? phrase : byStems.get(stemmed);
        if (known == null || known.equals(phrase)) {
            return phrases.get(phrase);
        }
        List<String> typed = List.of(phrase.split(" ", -1));
        List<String> listed = List.of(known.split(" ", -1));
        boolean same = IntStream.range(0, typed.size())
                .allMatch(i -> !phrases.containsKey(typed.get(i))
                        || Objects.equals(phrases.get(typed.get(i)), phrases.get(listed.get(i))));
        return same ? phrases.get(known) : null;
    }

    boolean knows(String word) {
        return stems.contains(stem(word));
    }

    Set<String> words() {
        return words;
    }

    String stem(String word) {
        String stem = word;
        for (List<String> ending : endings) {
            int kept = word.length() - ending.get(0).length();
            if (kept >= (ending.get(1).isEmpty() ? 3 : 1) && word.endsWith(ending.get(0))) {
                stem = word.substring(0, kept) + ending.get(1);
                break;
            }
        }
        int last = stem.length() - 1;
        return last > 2 && Character.isLetter(stem.charAt(last)) && stem.charAt(last) == stem.charAt(last - 1)
                ? stem.substring(0, last)
                : stem;
    }

    private void add(String line, Map<String, Enum<?>> known) {
        String[] parts = line.split(": ", 2);
        String key = parts[0];
        String[] fields = parts[1].split(" => ", -1);
        List<String> listed = Stream.of(fields[0].split(", ", -1))
                .flatMap(Vocabulary::expanded)
                .toList();
        if (key.equals("articles")) {
            articles.addAll(listed);
        } else if (key.equals("endings")) {
            listed.forEach(it -> endings.add(List.of((it + ">").split(">", -1))));
        } else if (key.startsWith("@")) {
            Stream.of(key.substring(1).split(", @", -1))
                    .forEach(kind -> aliases.computeIfAbsent(kind, it -> new ArrayList<>())
                            .addAll(listed));
        } else {
            Entry entry = fields.length > 1
                    ? new Entry(Set.of(), null, fields[1], fields.length > 2 ? fields[2] : null)
                    : Character.isDigit(key.charAt(0))
                            ? new Entry(Set.of(), Double.valueOf(key), null, null)
                            : new Entry(
                                    Stream.of(key.split(" ", -1))
                                            .map(it -> requireNonNull(known.get(it), it))
                                            .collect(Collectors.toSet()),
                                    null,
                                    null,
                                    null);
            listed.forEach(phrase -> phrases.merge(
                    tokens(phrase).stream().map(Token::text).collect(Collectors.joining(" ")), entry, Entry::and));
        }
    }

    /** "{go|get} back" is "go back" and "get back". */
    private static Stream<String> expanded(String phrase) {
        int open = phrase.indexOf('{');
        int close = phrase.indexOf('}');
        return open < 0
                ? Stream.of(phrase.strip())
                : Stream.of(phrase.substring(open + 1, close).split("\\|", -1))
                        .flatMap(choice -> expanded(phrase.substring(0, open) + choice + phrase.substring(close + 1)));
    }

    private static Stream<String> lines(String file) {
        try (InputStream in = requireNonNull(Vocabulary.class.getResourceAsStream("/words/" + file + ".txt"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"));
        } catch (IOException unpacked) {
            throw new UncheckedIOException(unpacked);
        }
    }
}
