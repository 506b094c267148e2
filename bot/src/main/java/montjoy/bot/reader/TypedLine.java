package montjoy.bot.reader;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import org.jspecify.annotations.Nullable;

/**
 * A typed line, whose words have been looked up. A reading of it is sure only if it made no guess, and left over no word
 * that matters. Reading never throws.
 */
public final class TypedLine<T> {
    private static final int MOST_ATTEMPTS = 16;

    /** Attempts times terms. It bounds the work on a very long line. */
    private static final int MOST_WORK = 600;

    private static final int MOST_TWO_WAY_WORDS = 3;
    private static final int MOST_WAYS = 4;

    /** A reading that is refused says more than one that leaves a word over, and less than one with a guess or two. */
    private static final double REFUSED = 2.5;

    private record Attempt(List<Integer> ways, double promise) {}

    private record Found<R>(@Nullable R reading, String doubt, double cost) {}

    private final String text;
    private final List<Term<T>> terms;
    private final String fault;

    public TypedLine(String text, NameIndex<T> names) {
        this.text = text;
        List<Term<T>> found = List.of();
        String why = "";
        try {
            found = Lexer.terms(text, names);
        } catch (BadInput bad) {
            why = bad.why();
        }
        terms = found;
        fault = why;
    }

    /** One that names nothing. */
    public static TypedLine<Void> plain(String text) {
        return new TypedLine<>(text, new NameIndex<>(Vocabulary.COMMON, id -> List.of()));
    }

    public String text() {
        return text;
    }

    /** Whether it says one of those things, and nothing else. */
    public boolean isOnly(Enum<?>... any) {
        return terms.stream().anyMatch(it -> it.is(any))
                && terms.stream().allMatch(it -> it.doubt == null && (it.is(any) || it.is(Common.FILLER)));
    }

    public boolean hasRealDice() {
        return IntStream.range(1, terms.size())
                .anyMatch(at -> terms.get(at).isNumber()
                        && terms.subList(Math.max(0, at - 2), at).stream()
                                .anyMatch(it -> it.is(Common.ROLLED, Common.GOT)));
    }

    /** Whether the words of {@code other} are all that it has, so that it would be no news to show them. */
    public boolean within(String other) {
        return Token.split(other).stream()
                .map(Token::text)
                .collect(Collectors.toSet())
                .containsAll(Vocabulary.COMMON.tokens(text).stream()
                        .map(Token::text)
                        .filter(it -> !it.equals(Token.STOP))
                        .toList());
    }

    /** {@code meaning} takes from the phrase what it understands, and may throw {@link BadInput}. */
    public <R> Readings<R> read(Function<Phrase<T>, R> meaning) {
        if (!fault.isEmpty()) {
            return new Readings<>(List.of(), fault, Double.MAX_VALUE);
        }
        List<Found<R>> found = new ArrayList<>();
        List<Attempt> waiting = new ArrayList<>(List.of(new Attempt(List.of(), 0)));
        while (!waiting.isEmpty() && found.size() < MOST_ATTEMPTS && found.size() * terms.size() <= MOST_WORK) {
            Attempt attempt = Collections.min(waiting, Comparator.comparingDouble(Attempt::promise));
            waiting.remove(attempt);
            Guesses guesses = new Guesses(attempt.ways());
            Found<R> one = attempt(guesses, meaning);
            if (one.doubt().isEmpty()) {
                return new Readings<>(List.of(requireNonNull(one.reading())), "", 0);
            }
            found.add(one);
            waiting.addAll(others(attempt, guesses.forks(), one.cost()));
        }
        found.sort(Comparator.comparingDouble(Found::cost));
        double least = found.stream()
                .filter(it -> it.reading() != null)
                .mapToDouble(Found::cost)
                .min()
                .orElse(0);
        List<R> readings = found.stream()
                .filter(it -> it.cost() < least + REFUSED)
                .flatMap(it -> Stream.ofNullable(it.reading()))
                .distinct()
                .toList();
        return new Readings<>(
                readings,
                found.get(0).doubt(),
                found.get(0).cost() + 2 * terms.stream().filter(Term::unknown).count());
    }

    private <R> Found<R> attempt(Guesses guesses, Function<Phrase<T>, R> meaning) {
        Phrase<T> phrase = new Phrase<>(text, settled(guesses), guesses);
        R reading = null;
        String refusal = "";
        try {
            reading = meaning.apply(phrase);
            phrase.doubtWhatIsLeft();
        } catch (BadInput bad) {
            refusal = bad.why();
        }
        Stream<String> doubts = Stream.concat(phrase.strangeWords().stream(), guesses.doubts().stream());
        String doubt = Stream.concat(doubts.limit(3), Stream.of(refusal))
                .collect(Collectors.joining(" "))
                .strip();
        return new Found<>(reading, doubt, guesses.cost() + (reading == null ? REFUSED : 0));
    }

    /** Each attempt that differs from that one at a single later fork. */
    private static List<Attempt> others(Attempt attempt, List<Guesses.Fork> forks, double cost) {
        List<Attempt> others = new ArrayList<>();
        for (int at = attempt.ways().size(); at < Math.min(forks.size(), MOST_ATTEMPTS); at++) {
            for (int way = 1; way < Math.min(MOST_WAYS, forks.get(at).ways()); way++) {
                List<Integer> ways = new ArrayList<>(attempt.ways());
                ways.addAll(Collections.nCopies(at - ways.size(), 0));
                ways.add(way);
                others.add(new Attempt(ways, forks.get(at).quiet() ? 0 : cost + 0.01 * way));
            }
        }
        return others;
    }

    /** Makes each term a name or a word, and joins neighbours that name one thing. */
    private List<Term<T>> settled(Guesses guesses) {
        List<Term<T>> settled = new ArrayList<>();
        int twoWay = 0;
        for (int at = 0; at < terms.size(); at++) {
            Term<T> term = terms.get(at);
            if (term.isName() && (!term.cues.isEmpty() || term.isNumber())) {
                Term<T> likelier = likelyName(at) ? term.asName() : term.asWord();
                term = ++twoWay > MOST_TWO_WAY_WORDS || (likelier.isName() && term.is(Common.ONE) && at == 0)
                        ? likelier
                        : guesses.prefer(likelier, likelier.isName() ? term.asWord() : term.asName());
            }
            Optional<Term<T>> joined = settled.isEmpty() || !term.isName()
                    ? Optional.empty()
                    : settled.get(settled.size() - 1).narrowed(term);
            if (joined.isPresent()) {
                settled.remove(settled.size() - 1);
            }
            settled.add(joined.orElse(term));
        }
        return settled;
    }

    /** A whole name is, and so is the start of one that stands where an order's subject would. */
    private boolean likelyName(int at) {
        Term<T> term = terms.get(at);
        return (term.names.containsValue(NameIndex.Fit.EXACT) && !term.isNumber())
                || (at == 0
                        && term.is(Common.FILLER)
                        && !term.is(Common.ME)
                        && terms.size() > 1
                        && !terms.get(1).cues.isEmpty()
                        && !terms.get(1).is(Common.FILLER));
    }
}
