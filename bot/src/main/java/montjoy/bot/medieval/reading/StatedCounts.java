package montjoy.bot.medieval.reading;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import montjoy.bot.chat.BadInput;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.RealDice;
import montjoy.bot.reader.Term;
import org.jspecify.annotations.Nullable;

/** The real dice of a shot or a blow, and the counts that stand in for them: "3 hits, 1 saved". */
record StatedCounts(
        RealDice dice, @Nullable Integer hits, @Nullable Integer saved) {
    /** {@code attack} is whether the line is of a shot or a blow, in which "2 dead" is a result. */
    static <T> StatedCounts take(Phrase<T> phrase, boolean attack) {
        BattleCue[] counted = {BattleCue.HITS, BattleCue.SAVED, BattleCue.FAILED, BattleCue.DEAD, BattleCue.DEATHS};
        int names = phrase.names().size();
        long throwers = phrase.where(it -> it.is(Common.ROLLED, Common.GOT)
                        && phrase.next(it, Term::isNumber)
                                .filter(number -> !phrase.precedes(number, counted))
                                .isPresent())
                .terms()
                .size();
        RealDice dice = RealDice.take(
                phrase,
                number -> phrase.precedes(number, counted)
                        || (phrase.next(number, Term::isName).isPresent()
                                && !phrase.next(number, Term::isName)
                                        .filter(it -> phrase.precedes(it, Common.ROLLED))
                                        .isPresent()));
        if ((throwers > 1 || phrase.names().size() < names)
                && !phrase.has(BattleCue.SHOOT, BattleCue.SAVE, BattleCue.SAVED)) {
            phrase.doubt("I would take the second lot of dice as saves. Blows in return need a line of their own.");
        }
        if (attack) {
            dice = dice.and(saveDice(phrase));
        }
        Integer hits = count(phrase, BattleCue.HITS)
                .or(() -> phrase.find(BattleCue.HIT).flatMap(hit -> before(phrase, hit)))
                .orElse(null);
        Integer saved = attack
                ? count(phrase, BattleCue.SAVED)
                        .or(() -> phrase.find(BattleCue.SAVE).flatMap(it -> before(phrase, it)))
                        .or(() -> all(phrase, BattleCue.SAVED, hits))
                        .orElse(null)
                : null;
        Optional<Integer> dead = attack ? count(phrase, BattleCue.DEAD) : Optional.empty();
        Optional<Integer> unsaved = dead.or(() -> hits == null
                ? Optional.empty()
                : count(phrase, BattleCue.FAILED).or(() -> all(phrase, BattleCue.FAILED, hits)));
        if (unsaved.isPresent() && hits == null) {
            phrase.doubt("How many hits were there?");
            return new StatedCounts(dice, unsaved.get() + requireNonNullElse(saved, 0), requireNonNullElse(saved, 0));
        }
        if (unsaved.isPresent()
                && hits != null
                && (unsaved.get() > hits || (saved != null && saved != hits - unsaved.get()))) {
            throw new BadInput("Those hits, saves and losses do not add up.");
        }
        return new StatedCounts(
                dice, hits, unsaved.isPresent() && hits != null ? Integer.valueOf(hits - unsaved.get()) : saved);
    }

    /** "2 saved", "none saved" or "saved 2". */
    static <T> Optional<Integer> count(Phrase<T> phrase, Enum<?> what) {
        return phrase.where(it -> it.is(what)).terms().stream()
                .flatMap(word -> before(phrase, word)
                        .or(() -> phrase.next(word, Term::isNumber)
                                .filter(it -> what != BattleCue.HITS
                                        && !phrase.follows(it, Common.OF, Common.FROM)
                                        && it.number().whole()
                                        && phrase.terms().contains(it)
                                        && phrase.next(
                                                        it,
                                                        next -> next.isName()
                                                                || (next.isNumber()
                                                                        && !phrase.follows(
                                                                                next, Common.OF, Common.FROM)))
                                                .isEmpty())
                                .map(number -> {
                                    phrase.take(word);
                                    return phrase.takeWhole(number);
                                }))
                        .stream())
                .findFirst();
    }

    private static <T> Optional<Integer> before(Phrase<T> phrase, Term<T> word) {
        Optional<Integer> count =
                phrase.takeCount(word).or(() -> Optional.of(0).filter(none -> phrase.takeBefore(word, Common.NOT)));
        count.ifPresent(it -> phrase.take(word));
        return count;
    }

    private static <T> Optional<Integer> all(Phrase<T> phrase, BattleCue what, @Nullable Integer hits) {
        return phrase.find(what)
                .filter(it -> hits != null && phrase.takeBefore(it, Common.ALL, Common.BOTH))
                .map(phrase::take)
                .map(it -> hits);
    }

    /** "His saves were 2, 4, 6". */
    private static <T> List<Integer> saveDice(Phrase<T> phrase) {
        List<Term<T>> faces = phrase
                .find(BattleCue.SAVE, BattleCue.SAVED)
                .filter(it -> phrase.previous(it, Term::isNumber).isEmpty())
                .stream()
                .flatMap(word -> phrase.after(word).terms().stream()
                        .takeWhile(it -> it.is(Common.FILLER)
                                || (it.isNumber()
                                        && !it.number().inches()
                                        && it.number().digits().matches("[1-6]+")))
                        .filter(Term::isNumber))
                .toList();
        String digits = faces.stream().map(it -> it.number().digits()).collect(Collectors.joining());
        if (digits.length() < 2) {
            return List.of();
        }
        faces.forEach(phrase::take);
        phrase.take(BattleCue.SAVE, BattleCue.SAVED);
        return digits.chars().mapToObj(digit -> digit - '0').toList();
    }

    /** How many fight on each side, when that is said apart from their names: "six a side", or "7 on 5". */
    static <T> List<Integer> sides(Phrase<T> phrase) {
        Optional<Integer> each = count(phrase, Common.APIECE);
        List<Term<T>> numbers = phrase.numbers();
        boolean pair = numbers.size() == 2
                && phrase.previous(numbers.get(1), it -> it.is(Common.AT, Common.VERSUS))
                        .flatMap(it -> phrase.previous(it, numbers.get(0)::equals))
                        .isPresent()
                && phrase.next(numbers.get(1), Term::isName).isEmpty();
        return each.map(it -> List.of(it, it))
                .orElseGet(() -> pair ? numbers.stream().map(phrase::takeWhole).toList() : List.of());
    }

    /** "Eight figures" or "7 firing", with no name after it. */
    static <T> Optional<Integer> figures(Phrase<T> phrase) {
        return phrase.numbers().stream()
                .filter(it -> it.number().whole()
                        && phrase.adjacent(it)
                                .filter(next -> next.is(BattleCue.FIGURES)
                                        || (phrase.numbers().size() > 1
                                                && next.is(BattleCue.SHOOT, BattleCue.STRIKE, BattleCue.FIGHT)))
                                .isPresent())
                .findFirst()
                .map(phrase::takeWhole);
    }
}
