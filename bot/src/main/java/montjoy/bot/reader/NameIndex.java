package montjoy.bot.reader;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.engine.geometry.Piece;
import montjoy.engine.text.Names;

/** The things that a line can name, by all that they answer to. */
public final class NameIndex<T> {
    /** How well a word fits a thing, best first. */
    public enum Fit {
        EXACT,
        START,
        /** Its type, as "pikemen" is for the Pikes. */
        TYPE,
        /** One of several types, such as "cavalry". */
        CLASS,
        /** A later part of its name. */
        PART,
        /** What a piece of terrain looks like. */
        LOOK,
        SIDE
    }

    private final Vocabulary vocabulary;
    private final Function<String, List<T>> byId;
    private final Map<String, Map<T, Fit>> keys = new HashMap<>();
    private final List<Map.Entry<String, T>> names = new ArrayList<>();
    private final Set<String> words = new LinkedHashSet<>();
    private final Map<String, List<String>> spellings = new HashMap<>();

    /** {@code byId} gives what a folded word or two, such as "e4", stand for, best first. */
    public NameIndex(Vocabulary vocabulary, Function<String, List<T>> byId) {
        this.vocabulary = vocabulary;
        this.byId = byId;
    }

    /** Its own name, of which a part will do. Namesakes that are told apart by a number are of one type. */
    public void name(T thing, String name) {
        List<String> parts = spell(name);
        put(thing, parts, Fit.EXACT);
        List<String> bare = parts.stream().filter(it -> !it.equals(Token.STOP)).toList();
        put(thing, bare, Fit.EXACT);
        put(thing, List.of(String.join("", bare)), Fit.EXACT);
        names.add(Map.entry(String.join("", bare), thing));
        for (int split = 1; split < bare.size(); split++) {
            boolean numbered = Character.isDigit(bare.get(split).charAt(0));
            put(thing, bare.subList(0, split), numbered ? Fit.TYPE : Fit.START);
            put(thing, numbered ? List.of() : bare.subList(split, bare.size()), Fit.PART);
        }
    }

    /** Something else that it answers to, as a whole. */
    public void alias(T thing, String name, Fit fit) {
        put(thing, spellings.computeIfAbsent(name, this::spell), fit);
    }

    /** It answers to all the vocabulary's names for that kind of thing. */
    public void kind(T thing, String kind, Fit fit) {
        vocabulary.aliases(kind).forEach(name -> alias(thing, name, fit));
    }

    /** A piece of terrain answers to its name, and to the words for such a thing. */
    public void landmark(T thing, Piece piece) {
        Stream.ofNullable(piece.name()).forEach(name -> name(thing, name));
        Stream.ofNullable(piece.look()).forEach(look -> alias(thing, look, Fit.LOOK));
        Stream.of(piece.label(), piece.look(), Names.word(piece.kind()))
                .filter(Objects::nonNull)
                .forEach(kind -> kind(thing, kind, Fit.LOOK));
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    /** What answers to the whole phrase. */
    Map<T, Fit> find(String phrase, String stemmed) {
        List<T> ids = byId.apply(phrase);
        if (!ids.isEmpty()) {
            return ids.stream()
                    .collect(Collectors.toMap(
                            it -> it,
                            it -> it.equals(ids.get(0)) ? Fit.EXACT : Fit.START,
                            (one, other) -> one,
                            LinkedHashMap::new));
        }
        Map<T, Fit> exact = keys.getOrDefault(phrase, Map.of());
        Map<T, Fit> near = keys.getOrDefault("~" + stemmed, Map.of());
        if (exact.isEmpty() || exact.equals(near)) {
            return exact.isEmpty() ? near : exact;
        }
        // "Guards" is a group's whole name before it is the plural of another's.
        Map<T, Fit> both = new LinkedHashMap<>(exact);
        near.forEach((thing, fit) -> both.merge(
                thing, fit == Fit.EXACT ? Fit.START : fit, BinaryOperator.minBy(Comparator.<Fit>naturalOrder())));
        return both;
    }

    /** Those whose name begins with the word, or failing that, with {@code inside}, holds it. */
    Map<T, Fit> partly(String word, boolean inside) {
        Map<T, Fit> found = new LinkedHashMap<>();
        for (Map.Entry<String, T> name : names) {
            if (name.getKey().startsWith(word)) {
                found.put(name.getValue(), Fit.START);
            } else if (inside && word.length() > 3 && name.getKey().contains(word)) {
                found.putIfAbsent(name.getValue(), Fit.PART);
            }
        }
        return found;
    }

    Set<String> words() {
        return words;
    }

    private List<String> spell(String name) {
        List<String> parts = vocabulary.tokens(name).stream().map(Token::text).toList();
        parts.stream().filter(it -> Character.isLetter(it.charAt(0))).forEach(words::add);
        return parts;
    }

    private void put(T thing, List<String> parts, Fit fit) {
        String phrase = String.join(" ", parts);
        if (!phrase.isEmpty() && !phrase.equals(Token.STOP)) {
            for (String key : List.of(
                    phrase,
                    "~" + String.join(" ", parts.stream().map(vocabulary::stem).toList()))) {
                keys.computeIfAbsent(key, it -> new LinkedHashMap<>(2))
                        .merge(thing, fit, BinaryOperator.minBy(Comparator.<Fit>naturalOrder()));
            }
        }
    }
}
