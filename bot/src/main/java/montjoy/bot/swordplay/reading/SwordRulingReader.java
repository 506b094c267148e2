package montjoy.bot.swordplay.reading;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import montjoy.bot.chat.BadInput;
import montjoy.bot.narrate.Words;
import montjoy.bot.quick.QuickCall;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.NameIndex;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Readings;
import montjoy.bot.reader.RealDice;
import montjoy.bot.reader.Term;
import montjoy.bot.reader.TypedLine;
import montjoy.engine.swordplay.model.StatedModifier;
import montjoy.engine.swordplay.tables.SwordTables;
import org.jspecify.annotations.Nullable;

/** Reads a line of {@code /resolve} by Sword Play's rules. With no game, its names are those of the levels of skill. */
public final class SwordRulingReader {
    /** One swordsman, as far as he has been described. */
    private static final class Man {
        private @Nullable Integer skill;
        private int wounds;
        private int count = 1;
        private final Set<String> mods = new LinkedHashSet<>();

        String label() {
            return "skill " + requireNonNullElse(skill, 0) + (wounds == 0 ? "" : ", " + Words.count(wounds, "wound"))
                    + mods.stream().map(it -> ", " + it).collect(Collectors.joining());
        }
    }

    private final NameIndex<Integer> names = new NameIndex<>(OwnFightReader.WORDS, id -> List.of());

    public SwordRulingReader(SwordTables tables) {
        tables.skills().forEach(level -> names.alias(level.value(), level.name(), NameIndex.Fit.EXACT));
    }

    public Readings<QuickCall.Labelled> read(String line) {
        return new TypedLine<>(line, names).read(phrase -> {
            Optional<Term<Integer>> list = phrase.find(SwordCue.INITIATIVE);
            if (list.isPresent()) {
                Term<Integer> start = phrase.next(phrase.take(list.get()), it -> it.is(Common.TO, Common.BREAK))
                        .orElse(list.get());
                String figures = phrase.takeText(phrase.take(start), it -> it.is(Common.ROLLED));
                return new QuickCall.Labelled(
                        "Initiative",
                        QuickCall.of("initiative", false)
                                .with("figures", figures)
                                .with(
                                        "rolled",
                                        RealDice.take(phrase, it -> false).digits()));
            }
            RealDice dice = RealDice.take(phrase, it -> counts(phrase, it));
            QuickCall.Labelled ruling = ruling(phrase, dice);
            return new QuickCall.Labelled(
                    ruling.label() + dice.typed(), ruling.call().with("rolled", dice.digits()));
        });
    }

    private static QuickCall.Labelled ruling(Phrase<Integer> phrase, RealDice dice) {
        boolean morale = phrase.take(SwordCue.MORALE);
        boolean odds = phrase.take(Common.ODDS);
        Optional<Term<Integer>> verb = phrase.find(Common.VERSUS)
                .or(() -> phrase.find(SwordCue.ATTACK)
                        .filter(it -> !phrase.before(it).spent()))
                .or(() -> phrase.find(Common.AT)
                        .filter(it -> !phrase.before(it).spent()
                                && !phrase.after(it)
                                        .where(word -> word.isName() || word.isNumber())
                                        .spent()));
        String table = phrase.take(SwordCue.STAND)
                ? "stand"
                : phrase.take(SwordCue.HIT_DICE)
                        ? "hit"
                        : verb.isEmpty()
                                        && phrase.take(
                                                StatedModifier.OBSTACLE, SwordCue.CLIMB, SwordCue.LEAP, SwordCue.SWING)
                                ? "obstacle"
                                : "";
        if (odds && (morale || !table.isEmpty() || !dice.faces().isEmpty())) {
            phrase.doubt("I give the odds of exchanges and duels, with no real dice.");
        }
        if (!table.isEmpty()) {
            // Skill and wounds make no difference on these tables.
            phrase.numbers().stream()
                    .filter(it -> phrase.follows(it, SwordCue.SKILL) || phrase.precedes(it, SwordCue.WOUNDS))
                    .forEach(phrase::take);
            phrase.names().forEach(phrase::take);
            phrase.take(SwordCue.FURNITURE, SwordCue.OVER, SwordCue.WOUNDS, SwordCue.WOUNDED, SwordCue.PRONE);
            int count = phrase.numbers().stream()
                    .findFirst()
                    .map(phrase::takeWhole)
                    .orElse(Math.max(1, dice.faces().size()));
            return new QuickCall.Labelled(
                    Words.capital(table) + (count == 1 ? "" : " for " + count),
                    QuickCall.of(table, false).with("count", count));
        }
        boolean duel = phrase.take(SwordCue.DUEL) && odds;
        if (verb.isEmpty()
                && !morale
                && !phrase.has(Common.BOTH)
                && phrase.names().size()
                                + phrase.numbers().stream()
                                        .filter(it -> !counts(phrase, it))
                                        .count()
                        != 2) {
            throw new BadInput("Say who fights whom.");
        }
        boolean bothWounded = phrase.find(Common.BOTH)
                .filter(it -> phrase.after(it).has(SwordCue.WOUNDS, SwordCue.WOUNDED))
                .isPresent();
        List<Man> men = men(phrase, verb);
        Man first = men.get(0);
        Man second = men.get(1);
        if (second.skill == null && phrase.has(Common.BOTH)) {
            second.skill = first.skill;
        }
        if (phrase.take(Common.APIECE) || bothWounded) {
            first.wounds = Math.max(first.wounds, second.wounds);
            second.wounds = first.wounds;
        }
        if (morale) {
            return new QuickCall.Labelled(
                    "Morale, " + first.label(),
                    QuickCall.of("morale", false).with("skill", first.skill).with("wounds", first.wounds));
        }
        if (first.skill == null || second.skill == null) {
            phrase.doubt("Give their skills.");
        }
        first.mods.addAll(second.count > 1 ? List.of(second.count + " opponents") : List.of());
        second.mods.addAll(first.count > 1 ? List.of(first.count + " opponents") : List.of());
        return new QuickCall.Labelled(
                Words.capital((odds ? "odds: " : "") + first.label() + " v " + second.label()),
                QuickCall.of(duel ? "duel" : "exchange", odds)
                        .with("skill", first.skill)
                        .with("versus", second.skill)
                        .with("wounds", first.wounds)
                        .with("versus-wounds", second.wounds)
                        .with("mods", String.join(",", first.mods))
                        .with("versus-mods", String.join(",", second.mods)));
    }

    /** What is said is of whoever was last spoken of, but "from above" and "with impetus" after an attack are the attacker's. */
    private static List<Man> men(Phrase<Integer> phrase, Optional<Term<Integer>> verb) {
        Man first = new Man();
        Man second = new Man();
        Man man = first;
        for (Term<Integer> term : phrase.terms()) {
            Man now = man;
            boolean pronoun = term.isNumber()
                    && term.number().value() == 1
                    && phrase.previous(term, Term::isName)
                            .filter(it -> !phrase.follows(term, Common.AT, Common.VERSUS))
                            .isPresent()
                    && phrase.next(term, it -> it.isName() || it.is(SwordCue.WOUNDS))
                            .isEmpty();
            Integer skill = pronoun
                    ? man.skill
                    : term.isName()
                            ? term.best(Integer.class, it -> true).get(0)
                            : term.isNumber()
                                            && term.number().whole()
                                            && !counts(phrase, term)
                                            && (phrase.follows(term, SwordCue.SKILL)
                                                    || phrase.next(
                                                                    term,
                                                                    it -> it.isName()
                                                                            || (it.is(SwordCue.SKILL)
                                                                                    && phrase.next(it, Term::isNumber)
                                                                                            .isPresent()))
                                                            .isEmpty())
                                    ? Integer.valueOf((int) term.number().value())
                                    : null;
            if (term.isNumber()
                    && phrase.precedes(term, SwordCue.SKILL)
                    && phrase.next(term, Term::isName).isPresent()) {
                continue;
            }
            if (verb.equals(Optional.of(term))) {
                man = second;
                phrase.take(term);
            } else if (skill != null) {
                man = man.skill == null || (skill.equals(man.skill) && (verb.isPresent() || man.equals(second)))
                        ? man
                        : second.skill == null ? second : skill.equals(first.skill) ? first : man;
                if (man.skill == null || skill.equals(man.skill)) {
                    man.skill = skill;
                    Term<Integer> start = term.isNumber()
                            ? phrase.previous(term, it -> it.is(SwordCue.SKILL)).orElse(term)
                            : term;
                    man.count = phrase.takeCount(start).orElse(man.count);
                    phrase.take(term);
                }
            } else if (term.is(SwordCue.WOUNDS, SwordCue.WOUNDED, SwordCue.UNHURT)) {
                man.wounds = phrase.takeCount(phrase.take(term))
                        .orElse(term.is(SwordCue.UNHURT) || phrase.takeBefore(term, Common.NOT) ? 0 : 1);
            } else if (term.is(SwordCue.OPPONENTS, SwordCue.OUTNUMBERED)) {
                phrase.takeCount(term)
                        .or(() -> Optional.of(2).filter(it -> term.is(SwordCue.OUTNUMBERED)))
                        .ifPresent(count -> now.mods.add(count + " opponents"));
                phrase.take(term);
            } else if (term.is(SwordCue.FURNITURE) && phrase.follows(term, Common.AT, Common.FROM)) {
                phrase.take(term);
                (phrase.follows(term, Common.FROM) ? first : man).mods.add("above");
            } else if (term.is(
                    SwordCue.PRONE,
                    SwordCue.LEAP,
                    SwordCue.SWING,
                    StatedModifier.ABOVE,
                    StatedModifier.IMPETUS,
                    StatedModifier.RESTRICTED)) {
                boolean attackers = phrase.follows(term, Common.FROM)
                        || (!term.is(SwordCue.PRONE, StatedModifier.RESTRICTED)
                                && verb.filter(it -> it.is(SwordCue.ATTACK)).isPresent()
                                && phrase.follows(term, Common.WITH));
                (attackers ? first : man)
                        .mods.add(
                                phrase.take(term).is(SwordCue.PRONE)
                                        ? "prone"
                                        : term.is(StatedModifier.ABOVE)
                                                ? "above"
                                                : term.is(StatedModifier.RESTRICTED) ? "restricted" : "impetus");
            }
        }
        phrase.take(SwordCue.ATTACK, Common.VERSUS);
        return List.of(first, second);
    }

    /** Whether the number is of wounds or opponents, and so not a skill or a die. */
    private static boolean counts(Phrase<Integer> phrase, Term<Integer> number) {
        return phrase.adjacent(number)
                        .filter(it -> it.is(SwordCue.WOUNDS, SwordCue.OPPONENTS))
                        .isPresent()
                || (phrase.precedes(number, SwordCue.WOUNDS, SwordCue.OPPONENTS)
                        && !phrase.precedes(number, Common.WITH, Common.ONE, Common.VERSUS));
    }
}
