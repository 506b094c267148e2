package montjoy.bot.medieval.reading;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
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
        RealDice dice = RealDice.take(
                phrase,
                number -> phrase.precedes(number, counted)
                        || phrase.next(number, Term::isName).isPresent()
                                && !phrase.next(number, Term::isName)
                                        .filter(it -> phrase.precedes(it, Common.ROLLED))
                                        .isPresent());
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
    static <T> Optional<Integer> count(Phrase<T> phrase, BattleCue what) {
        return phrase.where(it -> it.is(what)).terms().stream()
                .flatMap(word -> before(phrase, word)
                        .or(() -> phrase.next(word, Term::isNumber)
                                .filter(it -> what != BattleCue.HITS
                                        && it.number().whole()
                                        && phrase.terms().contains(it)
                                        && phrase.next(it, next -> next.isName() || next.isNumber())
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
}
