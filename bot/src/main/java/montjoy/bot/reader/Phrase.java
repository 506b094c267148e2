package montjoy.bot.reader;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.input.GeometryParser;
import montjoy.bot.narrate.Words;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;

/** Some of a line's terms, in one attempt to read it. What is taken from any part is gone from every other. */
public final class Phrase<T> {
    private static final double LONGEST = 9999.999999;
    private static final int MOST_QUOTED = 4;

    private record Whole<T>(
            String text,
            List<Term<T>> terms,
            Map<Term<T>, Integer> places,
            Set<Term<T>> taken,
            Set<Term<T>> asTyped,
            Map<Term<T>, T> settled,
            Guesses guesses) {}

    private final Whole<T> whole;
    private final List<Term<T>> terms;

    Phrase(String text, List<Term<T>> terms, Guesses guesses) {
        this(
                new Whole<>(text, terms, new HashMap<>(), new HashSet<>(), new HashSet<>(), new HashMap<>(), guesses),
                terms);
        terms.forEach(term -> whole.places().put(term, whole.places().size()));
    }

    private Phrase(Whole<T> whole, List<Term<T>> terms) {
        this.whole = whole;
        this.terms = terms;
    }

    /** Those that have yet to be taken. */
    public List<Term<T>> terms() {
        return terms.stream().filter(it -> !whole.taken().contains(it)).toList();
    }

    public Phrase<T> part(List<Term<T>> some) {
        return new Phrase<>(whole, some);
    }

    public Phrase<T> where(Predicate<Term<T>> test) {
        return part(terms.stream().filter(test).toList());
    }

    public Phrase<T> before(Term<T> term) {
        return where(it -> place(it) < place(term));
    }

    public Phrase<T> after(Term<T> term) {
        return where(it -> place(it) > place(term));
    }

    /** A new part begins at each term that passes the test, which is given the part so far. */
    public List<Phrase<T>> split(BiPredicate<List<Term<T>>, Term<T>> begins) {
        List<Phrase<T>> parts = new ArrayList<>();
        List<Term<T>> part = new ArrayList<>();
        for (Term<T> term : terms()) {
            if (!part.isEmpty() && begins.test(part, term)) {
                parts.add(part(part));
                part = new ArrayList<>();
            }
            part.add(term);
        }
        parts.add(part(part));
        return parts;
    }

    /** Makes what has been taken from it available again, for reading it once for each of several subjects. */
    public void restore() {
        terms.forEach(whole.taken()::remove);
    }

    public Optional<Term<T>> find(Enum<?>... any) {
        return terms.stream()
                .filter(it -> it.is(any) && !whole.taken().contains(it))
                .findFirst();
    }

    public boolean has(Enum<?>... any) {
        return find(any).isPresent();
    }

    /** Takes every term that means one of those, and says whether there was any. */
    public boolean take(Enum<?>... any) {
        boolean found = false;
        for (Term<T> term : terms) {
            found |= term.is(any) && whole.taken().add(term);
        }
        return found;
    }

    public Term<T> take(Term<T> term) {
        whole.taken().add(term);
        return term;
    }

    public void takeAll() {
        whole.taken().addAll(terms);
    }

    /** For a line that changes nothing, whatever its other words may mean. */
    public void passOverUnknown() {
        whole.asTyped().addAll(terms);
    }

    /** For the name of something on the players' own table, which may be anything. */
    public void passOverUnknownAfter(Enum<?>... any) {
        terms.stream()
                .filter(it -> (it.unknown() || it.doubt != null) && follows(it, any))
                .map(this::take)
                .forEach(whole.asTyped()::add);
    }

    /** Whether it has any term at all, taken or not. */
    public boolean mentioned() {
        return !terms.isEmpty();
    }

    /** Whether all that is left may be passed over. */
    public boolean spent() {
        return terms().stream().allMatch(it -> it.is(Common.FILLER) || it.unknown());
    }

    /** Whether it has a word that I do not know, which may be a name. */
    public boolean vague() {
        return terms.stream().anyMatch(Term::unknown);
    }

    public List<Term<T>> names() {
        return where(Term::isName).terms();
    }

    public List<Term<T>> numbers() {
        return where(Term::isNumber).terms();
    }

    /** The nearest term before that one in the line that passes the test, if only slight ones come between. */
    public Optional<Term<T>> previous(Term<T> term, Predicate<Term<T>> test) {
        return neighbour(term, -1, test);
    }

    public Optional<Term<T>> next(Term<T> term, Predicate<Term<T>> test) {
        return neighbour(term, 1, test);
    }

    public boolean follows(Term<T> term, Enum<?>... any) {
        return previous(term, it -> it.is(any)).isPresent();
    }

    public boolean precedes(Term<T> term, Enum<?>... any) {
        return next(term, it -> it.is(any)).isPresent();
    }

    /** Takes the word that the term {@link #follows}, and says whether there was one. */
    public boolean takeBefore(Term<T> term, Enum<?>... any) {
        return previous(term, it -> it.is(any)).map(this::take).isPresent();
    }

    /** The very next term in the line, however slight. */
    public Optional<Term<T>> adjacent(Term<T> term) {
        return next(term, it -> true);
    }

    /** Takes each name that is to be ignored, as in "forget Jussac, and attack Rochefort", if another is named. */
    public void takeIgnored(Predicate<Term<T>> which) {
        names().stream()
                .limit(Math.max(0, names().size() - 1))
                .filter(it -> which.test(it) && takeBefore(it, Common.IGNORE))
                .forEach(this::take);
    }

    /** Takes the whole number that comes just before the term. */
    public Optional<Integer> takeCount(Term<T> term) {
        return previous(term, Term::isNumber)
                .filter(it -> it.number().whole() && !whole.taken().contains(it))
                .map(this::takeWhole);
    }

    public int takeWhole(Term<T> number) {
        double value = take(number).number().value();
        if (!number.number().whole() || value < 0 || value > 1_000_000) {
            throw new BadInput(quote(number) + " is not a count.");
        }
        return (int) value;
    }

    /** Takes "12,8", "12, 8" or "12 8". */
    public Optional<Point> takePoint() {
        for (Term<T> term : numbers()) {
            Point pair = term.number().pair();
            int at = place(term);
            Optional<Term<T>> second = whole
                    .terms()
                    .subList(at + 1, Math.min(whole.terms().size(), at + 3))
                    .stream()
                    .dropWhile(it -> it.cues.equals(Set.of(Common.FILLER))
                            && it.to == it.from + 1
                            && !Character.isLetter(whole.text().charAt(it.from)))
                    .findFirst()
                    .filter(it -> it.isNumber() && terms().contains(it));
            if (!term.number().inches() && (pair != null || second.isPresent())) {
                take(term);
                return Optional.of(
                        pair != null
                                ? new Point(checked(pair.x()), checked(pair.y()))
                                : new Point(
                                        checked(term.number().value()),
                                        checked(take(second.orElseThrow())
                                                .number()
                                                .value())));
            }
        }
        return Optional.empty();
    }

    /** Takes the first number that has its unit, or else the first. */
    public Optional<Inches> takeDistance() {
        return numbers().stream()
                .filter(it -> !Double.isNaN(it.number().value()) && it.number().outOf() == null)
                .min(Comparator.comparing(it -> !it.number().inches()))
                .map(this::takeDistance);
    }

    public Inches takeDistance(Term<T> number) {
        take(Common.INCHES);
        return new Inches(checked(take(number).number().value()));
    }

    /** Takes the first meaning of that type, wherever it is said. */
    public <E extends Enum<E>> Optional<E> takeOne(Class<E> type) {
        Optional<E> first = terms().stream()
                .flatMap(term -> term.cues.stream())
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
        first.ifPresent(this::take);
        return first;
    }

    /** Takes every meaning of that type, in the order said. */
    public <E extends Enum<E>> List<E> takeEvery(Class<E> type) {
        return Stream.generate(() -> takeOne(type))
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
    }

    /** Takes all that comes after the term in the line, and gives it as it was typed. */
    public String takeText(Term<T> term) {
        return takeText(take(term), it -> false);
    }

    /** The same, up to the first term that {@code ends} it. */
    public String takeText(Term<T> term, Predicate<Term<T>> ends) {
        List<Term<T>> after =
                whole.terms().subList(place(term) + 1, whole.terms().size());
        List<Term<T>> rest = after.stream().takeWhile(ends.negate()).toList();
        whole.taken().addAll(rest);
        whole.asTyped().addAll(rest);
        return rest.isEmpty()
                ? ""
                : whole.text()
                        .substring(
                                whole.taken().contains(term) ? term.to : rest.get(0).from,
                                rest.size() == after.size() ? whole.text().length() : rest.get(rest.size() - 1).to)
                        .strip();
    }

    /** The rest of the line has shown which thing the term names. */
    public void settle(Term<T> term, T thing) {
        whole.settled().put(term, thing);
    }

    public boolean allows(Term<T> term, T thing) {
        return whole.settled().getOrDefault(term, thing).equals(thing);
    }

    public String quote(Term<T> term) {
        return Markup.quote(whole.text().substring(term.from, term.to));
    }

    public void doubt(String why) {
        whole.guesses().doubt(why, 1);
    }

    /** One of the options, likeliest first. If there are several, the reading is not sure, and each gets its turn. {@code why} may be empty if a doubt has said it. */
    public <X> X pick(List<X> options, String why) {
        return whole.guesses().pick(List.of(why, options), options, () -> why);
    }

    /** The same, among the things that a term could name. {@code name} gives plain text. */
    public <X> X pick(Term<T> term, List<X> things, Function<X, String> name) {
        return whole.guesses()
                .pick(
                        term,
                        things,
                        () -> quote(term) + " could be "
                                + Words.or(things.stream()
                                        .limit(MOST_QUOTED)
                                        .map(it -> Markup.escape(name.apply(it)))
                                        .toList())
                                + (things.size() > MOST_QUOTED ? ", among others." : "."));
    }

    /** The doubts that the words raise in themselves, apart from those that were taken as they were typed. */
    List<String> strangeWords() {
        List<Term<T>> read =
                terms.stream().filter(it -> !whole.asTyped().contains(it)).toList();
        List<Term<T>> unknown = read.stream().filter(Term::unknown).toList();
        whole.guesses()
                .weigh(unknown.size()
                        + read.stream().filter(it -> it.doubt != null).count());
        return Stream.concat(
                        read.stream().flatMap(it -> Stream.ofNullable(it.doubt)),
                        unknown.isEmpty()
                                ? Stream.empty()
                                : Stream.of("I do not know " + Words.or(quoted(unknown)) + "."))
                .distinct()
                .toList();
    }

    void doubtWhatIsLeft() {
        List<Term<T>> left = terms().stream()
                .filter(it -> !it.unknown() && !it.is(Common.FILLER))
                .toList();

        if (!left.isEmpty()) {
            whole.guesses().doubt("I could not fit " + Words.and(quoted(left)) + " into that.", 3.0 * left.size());
        }
    }

    private int place(Term<T> term) {
        return requireNonNull(whole.places().get(term));
    }

    private Optional<Term<T>> neighbour(Term<T> term, int step, Predicate<Term<T>> test) {
        for (int at = place(term) + step; at >= 0 && at < whole.terms().size(); at += step) {
            Term<T> other = whole.terms().get(at);
            if (test.test(other) || !other.slight()) {
                return Optional.of(other).filter(test);
            }
        }
        return Optional.empty();
    }

    private List<String> quoted(List<Term<T>> some) {
        return some.stream().limit(MOST_QUOTED).map(this::quote).distinct().toList();
    }

    private static double checked(double inches) {
        if (!(inches >= 0 && inches <= LONGEST)) {
            throw new BadInput(inches < 0 ? GeometryParser.NEVER_NEGATIVE : "That is not a distance on this table.");
        }
        return inches;
    }
}
