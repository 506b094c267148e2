package montjoy.bot.reader;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A word or a phrase of a line, with all that it might mean. It is equal only to itself, as a line may say a thing twice.
 */
public final class Term<T> {
    final int from;
    final int to;
    final Set<Enum<?>> cues;
    final Map<T, NameIndex.Fit> names;
    final @Nullable Numeral number;

    /** Why a reading that has it cannot be sure. */
    final @Nullable String doubt;

    Term(
            int from,
            int to,
            Set<Enum<?>> cues,
            Map<T, NameIndex.Fit> names,
            @Nullable Numeral number,
            @Nullable String doubt) {
        this.from = from;
        this.to = to;
        this.cues = cues;
        this.names = names;
        this.number = number;
        this.doubt = doubt;
    }

    public boolean is(Enum<?>... any) {
        for (Enum<?> cue : any) {
            if (cues.contains(cue)) {
                return true;
            }
        }
        return false;
    }

    public Set<Enum<?>> cues() {
        return cues;
    }

    public boolean isName() {
        return !names.isEmpty();
    }

    public boolean isNumber() {
        return number != null;
    }

    public Numeral number() {
        return requireNonNull(number);
    }

    public boolean unknown() {
        return cues.isEmpty() && names.isEmpty() && number == null;
    }

    /** Whether it can be passed over in looking for a word's neighbour. */
    public boolean slight() {
        return unknown() || (is(Common.FILLER) && !is(Common.BREAK));
    }

    /** Of the things of that type that it names and that pass the test, those that it fits best. */
    public <X> List<X> best(Class<X> type, Predicate<X> test) {
        List<X> all = all(type, test);
        NameIndex.Fit best =
                all.stream().map(this::fit).min(Comparator.naturalOrder()).orElse(NameIndex.Fit.EXACT);
        return all.stream().filter(it -> fit(it) == best).toList();
    }

    public <X> List<X> all(Class<X> type, Predicate<X> test) {
        return names.keySet().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .filter(test)
                .toList();
    }

    public NameIndex.Fit fit(Object thing) {
        return requireNonNull(names.get(thing));
    }

    Term<T> asName() {
        return new Term<>(from, to, Set.of(), names, null, doubt);
    }

    Term<T> asWord() {
        return new Term<>(from, to, cues, Map.of(), number, doubt);
    }

    /** "French knights": what both name. It is empty if nothing is both. */
    Optional<Term<T>> narrowed(Term<T> next) {
        Map<T, NameIndex.Fit> both = new LinkedHashMap<>();
        names.forEach((thing, fit) -> {
            NameIndex.Fit other = next.names.get(thing);
            if (other != null) {
                both.put(thing, other.compareTo(fit) < 0 ? other : fit);
            }
        });
        return both.isEmpty() || (names.equals(next.names) && names.size() > 1)
                ? Optional.empty()
                : Optional.of(new Term<>(from, next.to, Set.of(), both, null, doubt != null ? doubt : next.doubt));
    }
}
