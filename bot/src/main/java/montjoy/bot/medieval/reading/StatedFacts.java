package montjoy.bot.medieval.reading;

import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import montjoy.bot.chat.BadInput;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Term;
import montjoy.bot.reader.Vocabulary;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.stated.Declaration;
import montjoy.engine.medieval.tables.BattleTables;
import montjoy.engine.medieval.tables.Troop;

/** What only the table knows of a shot, a blow or a test. */
final class StatedFacts {
    static final Vocabulary WORDS = new Vocabulary(
            Map.of("", BattleCue.class, "call.", DeclarationKind.class, "fact.", Declaration.Fact.class),
            "troops",
            "battle",
            "battle-declarations");

    private StatedFacts() {}

    /** Those that bear on that call. Any other is left over. */
    static <T> Set<Declaration.Fact> take(Phrase<T> phrase, DeclarationKind call) {
        Set<Declaration.Fact> facts = EnumSet.noneOf(Declaration.Fact.class);
        BiConsumer<Boolean, Declaration.Fact> add =
                (said, fact) -> Optional.of(fact).filter(it -> said).ifPresent(facts::add);
        phrase.take(BattleCue.OPEN);
        if (call == DeclarationKind.SHOOT) {
            add.accept(phrase.take(Declaration.Fact.COVER), Declaration.Fact.COVER);
        } else if (call == DeclarationKind.FIGHT
                || call == DeclarationKind.CHARGE
                || call == DeclarationKind.FALL_SHORT) {
            phrase.take(BattleCue.FRONT);
            add.accept(phrase.take(BattleCue.FLANK), Declaration.Fact.FLANK);
            add.accept(phrase.take(BattleCue.REAR), Declaration.Fact.REAR);
            if (facts.size() > 1) {
                throw new BadInput("An attack is in the flank or in the rear, not both (MA34).");
            }
        } else if (call == DeclarationKind.ROUT || call == DeclarationKind.RALLY) {
            add.accept(phrase.take(Declaration.Fact.GENERAL), Declaration.Fact.GENERAL);
            phrase.take(Common.NEAR);
        }
        if (call == DeclarationKind.FIGHT) {
            add.accept(phrase.take(Declaration.Fact.CHARGING, BattleCue.CHARGE), Declaration.Fact.CHARGING);
            add.accept(phrase.take(Declaration.Fact.PARRIED, DeclarationKind.PARRY), Declaration.Fact.PARRIED);
            add.accept(phrase.take(Declaration.Fact.REACH), Declaration.Fact.REACH);
        }
        return facts;
    }

    /** Takes the count before a name, unless it is a range, as in "at 10 knights" when they are not the target. */
    static <T> Optional<Term<T>> takeCount(Phrase<T> phrase, Term<T> name) {
        Term<T> start = phrase.previous(
                        name,
                        it -> it.is(
                                BattleCue.MOUNTED,
                                BattleCue.OPEN,
                                Declaration.Fact.CHARGING,
                                DeclarationKind.PARRY,
                                BattleCue.UNCONSCIOUS))
                .orElse(name);
        return phrase.previous(start, Term::isNumber)
                .filter(it -> it.number().whole()
                        && phrase.terms().contains(it)
                        && !phrase.precedes(it, Common.AT, Common.TO)
                        && !phrase.follows(it, BattleCue.RANGE))
                .map(phrase::take);
    }

    /** With none given, each band is a guess. */
    static <T> Inches takeRange(Phrase<T> phrase, BattleTables tables, Troop troop) {
        phrase.take(BattleCue.RANGE);
        return NamedRanges.take(phrase, tables, troop).or(phrase::takeDistance).orElseGet(() -> {
            phrase.doubt("Give the range in inches, as in `at 10`.");
            return phrase.pick(NamedRanges.bands(tables, troop), "");
        });
    }
}
