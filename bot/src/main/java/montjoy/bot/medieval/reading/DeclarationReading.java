package montjoy.bot.medieval.reading;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import montjoy.bot.chat.BadInput;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Term;
import montjoy.bot.ruleset.Declared;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.BattleTerms;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.owntable.OwnBattleOrder;
import montjoy.engine.medieval.stated.Declaration;
import montjoy.engine.medieval.stated.FigureSelection;
import org.jspecify.annotations.Nullable;

/** Reads one declaration: what is done, by whom, and to whom. */
final class DeclarationReading {
    private final DeclaredParties parties;
    private final Phrase<BattleName> phrase;
    private final Step step;

    DeclarationReading(DeclaredParties parties) {
        this.parties = parties;
        phrase = parties.phrase();
        step = parties.game().step();
    }

    /** There is one for each group that is said to do it. */
    List<Declared<OwnBattleOrder>> orders() {
        String newName = phrase.has(BattleCue.DETACH)
                ? phrase.find(Common.AS)
                        .map(phrase::takeText)
                        .map(GroupNames::checked)
                        .orElse(null)
                : null;
        String loot = lootNamed();
        List<Term<BattleName>> mentions = parties.mentions();
        boolean attack = phrase.has(
                        BattleCue.SHOOT,
                        BattleCue.FIGHT,
                        BattleCue.STRIKE,
                        BattleCue.ATTACK,
                        BattleCue.HITS,
                        Common.VERSUS)
                || (mentions.size() > 1 && !phrase.has(BattleCue.DEAD));
        StatedCounts counts = StatedCounts.take(phrase, attack);
        Optional<Term<BattleName>> verb = phrase.find(
                BattleCue.SHOOT,
                BattleCue.CHARGE,
                BattleCue.FIGHT,
                BattleCue.STRIKE,
                BattleCue.ATTACK,
                BattleCue.HIT,
                BattleCue.JOIN,
                Common.VERSUS);
        DeclarationKind call = call(mentions, counts);
        if (counts.hits() != null && call != DeclarationKind.SHOOT && call != DeclarationKind.FIGHT) {
            throw new BadInput(
                    "`hits` goes with shooting and fighting. Give other dice by their faces, as in `rolled 6 2 5`.");
        }
        boolean general = (call == DeclarationKind.ROUT || call == DeclarationKind.RALLY) && takeGeneral(mentions);
        boolean aimed = call.hostile()
                || call == DeclarationKind.JOIN
                || call == DeclarationKind.FALL_SHORT
                || call == DeclarationKind.COUNTER
                || call == DeclarationKind.PARRY;
        Optional<Term<BattleName>> target = target(mentions, verb, call, aimed);
        List<Term<BattleName>> subjects =
                mentions.stream().filter(it -> !target.equals(Optional.of(it))).toList();
        List<Term<BattleName>> listed = subjects.stream()
                .takeWhile(it -> it.equals(subjects.get(0)) || phrase.follows(it, Common.AND))
                .toList();
        Optional<Term<BattleName>> howMany =
                listed.stream().findFirst().flatMap(it -> StatedFacts.takeCount(phrase, it));
        List<Integer> sides = call == DeclarationKind.FIGHT ? StatedCounts.sides(phrase) : List.of();
        Optional<Integer> atHowMany = target.or(() -> parties.theirs().filter(it -> call.hostile()))
                .flatMap(it -> StatedFacts.takeCount(phrase, it))
                .map(this::count)
                .or(() -> sides.stream().skip(1).findFirst());
        List<BattleName.Troops> who = listed.isEmpty()
                ? List.of(parties.unnamedSubject(
                        call,
                        it -> target.filter(term -> parties.troops(
                                                term, other -> !other.side().equals(it.side()))
                                        .isEmpty())
                                .isEmpty()))
                : listed.stream()
                        .flatMap(it -> parties.subjects(it, call).stream())
                        .toList();
        Integer deaths = call == DeclarationKind.ROUT
                ? StatedCounts.count(phrase, BattleCue.DEATHS)
                        .map(it -> Math.max(1, it))
                        .orElse(null)
                : null;
        Integer count = howMany.map(this::count)
                .or(() -> sides.stream().findFirst())
                .or(() -> call.hostile() ? StatedCounts.figures(phrase) : Optional.empty())
                .or(() -> share(who.get(0), call, listed))
                .orElse(null);
        boolean answering = call.hostile() && phrase.take(BattleCue.RETURN);
        BattleName.Troops other = target.map(it -> parties.other(it, who.get(0), call))
                .orElseGet(() -> call.hostile() ? parties.unnamedTarget(who.get(0), answering) : null);
        Set<Declaration.Fact> facts = StatedFacts.take(phrase, call);
        if (general) {
            facts.add(Declaration.Fact.GENERAL);
        }
        BattleTerms terms = parties.game().battle().terms();
        Inches range = call != DeclarationKind.SHOOT
                ? null
                : StatedFacts.takeRange(
                        phrase,
                        terms.tables(),
                        terms.troop(parties.names().onTable(who.get(0)).get(0)));
        if (who.size() > 1 && (counts.hits() != null || !counts.dice().faces().isEmpty() || count != null)) {
            throw new BadInput("Give each group a line of its own, so that I know whose numbers those are.");
        }
        FigureSelection whom = other == null || call == DeclarationKind.COUNTER || call == DeclarationKind.PARRY
                ? null
                : FigureSelection.of(parties.names().onTable(other), atHowMany.orElse(null));
        // The side that a charge strikes counts only when its blows do.
        Set<Declaration.Fact> said =
                call == DeclarationKind.CHARGE || call == DeclarationKind.FALL_SHORT ? Set.of() : Set.copyOf(facts);
        return who.stream()
                .map(troops -> new Declared<OwnBattleOrder>(
                        new OwnBattleOrder.Declare(
                                new Declaration(
                                        call,
                                        FigureSelection.of(parties.names().onTable(troops), count),
                                        whom,
                                        said,
                                        range,
                                        deaths != null ? deaths : counts.hits(),
                                        counts.saved(),
                                        newName != null ? newName : loot),
                                howMany.map(it -> it.number().outOf()).orElse(null)),
                        counts.dice(),
                        counts.hits(),
                        counts.saved()))
                .toList();
    }

    private DeclarationKind call(List<Term<BattleName>> mentions, StatedCounts counts) {
        boolean charge = phrase.has(BattleCue.CHARGE, Declaration.Fact.CHARGING);
        boolean blows = phrase.has(BattleCue.FIGHT, BattleCue.STRIKE)
                || (phrase.has(BattleCue.ATTACK) && step != Step.CHARGE && step != Step.SHOOT);
        if (phrase.take(BattleCue.SHOOT)) {
            phrase.take(BattleCue.MOVED, BattleCue.HIT, Common.VERSUS);
            return DeclarationKind.SHOOT;
        }
        if (phrase.has(DeclarationKind.FALL_SHORT)
                || (phrase.has(BattleCue.FAILED) && (charge || step == Step.CHARGE))) {
            phrase.take(DeclarationKind.FALL_SHORT, BattleCue.FAILED, BattleCue.CHARGE, Declaration.Fact.CHARGING);
            return DeclarationKind.FALL_SHORT;
        }
        if (blows) {
            phrase.take(BattleCue.FIGHT, BattleCue.STRIKE, BattleCue.ATTACK, BattleCue.HIT, Common.VERSUS);
            boolean theyParry = phrase.find(DeclarationKind.PARRY)
                            .filter(it -> phrase.follows(it, Common.AND) && !phrase.follows(it, Common.THEM))
                            .isPresent()
                    && phrase.pick(List.of(true, false), "Who parries?");
            return theyParry && phrase.take(DeclarationKind.PARRY) ? DeclarationKind.PARRY : DeclarationKind.FIGHT;
        }
        Optional<DeclarationKind> named = phrase.takeOne(DeclarationKind.class)
                .or(() -> phrase.take(BattleCue.DETACH)
                        ? Optional.of(DeclarationKind.SPLIT)
                        : phrase.take(BattleCue.JOIN)
                                ? Optional.of(DeclarationKind.JOIN)
                                : phrase.take(BattleCue.LOOT) ? Optional.of(DeclarationKind.LOOT) : Optional.empty());
        if (named.isPresent()) {
            phrase.take(
                    BattleCue.TEST,
                    BattleCue.HIT,
                    Common.VERSUS,
                    named.get() == DeclarationKind.DELIVER
                            ? BattleCue.LOOT
                            : named.get() == DeclarationKind.COUNTER ? BattleCue.CHARGE : BattleCue.TEST);
            return named.get();
        }
        if (charge) {
            phrase.take(BattleCue.CHARGE, Declaration.Fact.CHARGING, Common.VERSUS);
            return DeclarationKind.CHARGE;
        }
        return byPhase(mentions, counts);
    }

    /** "Knights v pikes" is whatever this phase is for. */
    private DeclarationKind byPhase(List<Term<BattleName>> mentions, StatedCounts counts) {
        if (phrase.take(BattleCue.DEAD)) {
            return DeclarationKind.KILLED;
        }
        boolean tests = (phrase.has(BattleCue.TEST) && phrase.take(BattleCue.TEST, BattleCue.RUN))
                || (mentions.size() == 1 && !counts.dice().faces().isEmpty());
        boolean attacks = phrase.take(BattleCue.ATTACK, BattleCue.HIT, Common.VERSUS)
                || mentions.size() > 1
                || counts.hits() != null;
        Optional<DeclarationKind> usual = Optional.ofNullable(
                        switch (step) {
                            case SHOOT -> DeclarationKind.SHOOT;
                            case CHARGE -> DeclarationKind.CHARGE;
                            case REACT, FIGHT -> DeclarationKind.FIGHT;
                            case ROUT, RALLY ->
                                mentions.stream()
                                                .limit(1)
                                                .flatMap(it -> parties.troops(it, any -> true).stream())
                                                .anyMatch(it -> parties.able(it, DeclarationKind.RALLY) > 0
                                                        && parties.able(it, DeclarationKind.ROUT) == 0)
                                        ? DeclarationKind.RALLY
                                        : DeclarationKind.ROUT;
                            case GREED -> DeclarationKind.GREED;
                            case DEPLOY, MOVE, BACK_OFF -> null;
                        })
                .filter(it -> !mentions.isEmpty() || tests || attacks);
        DeclarationKind call = usual.or(() -> Optional.of(DeclarationKind.FIGHT).filter(it -> attacks))
                .orElseThrow(
                        () -> new BadInput(
                                "Declarations read like `8 longbows shoot 4 knights at 10 cover`, `4 knights fight 2 pikes flank` or `next`; `/help topic:declarations` has more."));
        if (!(call.hostile() ? attacks : tests)) {
            phrase.doubt("Say what they do.");
        }
        return call;
    }

    /** The one who is attacked comes last, unless the attacker comes after "by". */
    private Optional<Term<BattleName>> target(
            List<Term<BattleName>> mentions, Optional<Term<BattleName>> verb, DeclarationKind call, boolean aimed) {
        if (call == DeclarationKind.KILLED && mentions.size() > 1) {
            // "The crossbows killed 2 longbows", and "2 knights dead from the longbows".
            boolean passive = phrase.follows(mentions.get(1), Common.FROM, Common.BY, Common.TO);
            phrase.take(mentions.remove(passive ? 1 : 0));
        }
        if (!aimed || mentions.isEmpty()) {
            return Optional.empty();
        }
        Term<BattleName> last = mentions.get(mentions.size() - 1);
        if (mentions.size() == 1) {
            boolean after = phrase.follows(last, Common.AT, Common.VERSUS)
                    || verb.filter(it -> call.hostile()
                                    && phrase.after(it).terms().contains(last)
                                    && !phrase.follows(last, Common.WITH, Common.BY))
                            .isPresent();
            return Optional.of(last).filter(it -> after);
        }
        Term<BattleName> start = phrase.previous(last, Term::isNumber).orElse(last);
        boolean verbLast =
                verb.filter(it -> phrase.next(last, it::equals).isPresent()).isPresent()
                        && !phrase.follows(start, Common.AND)
                        && !phrase.after(mentions.get(0))
                                .before(start)
                                .where(it -> !it.is(Common.BREAK))
                                .terms()
                                .isEmpty();
        return Optional.of(
                verbLast
                                || phrase.follows(start, Common.BY)
                                || (phrase.follows(start, Common.FROM)
                                        && phrase.where(it -> it.is(BattleCue.HITS))
                                                .before(start)
                                                .mentioned())
                                || (phrase.follows(start, Common.WITH)
                                        && verb.filter(it ->
                                                        phrase.after(it).terms().contains(mentions.get(0)))
                                                .isPresent())
                        ? mentions.get(0)
                        : last);
    }

    /** "With Talbot nearby". Anyone else's name is left over. */
    private boolean takeGeneral(List<Term<BattleName>> mentions) {
        Optional<Term<BattleName>> general = mentions.stream()
                .filter(term -> mentions.size() > 1
                        && parties.troops(term, it -> true).stream()
                                .allMatch(it ->
                                        parties.names().onTable(it).stream().allMatch(Soldier::general)))
                .findFirst();
        general.map(phrase::take).ifPresent(mentions::remove);
        return general.isPresent();
    }

    /** What follows "for" in a test for greed is the loot's name, whatever it is. */
    private @Nullable String lootNamed() {
        Optional<Term<BattleName>> verb = phrase.find(DeclarationKind.GREED, DeclarationKind.LOOT)
                .or(() -> phrase.find(BattleCue.LOOT).filter(it -> !phrase.has(DeclarationKind.DELIVER)));
        Optional<Term<BattleName>> place = phrase.names().stream()
                .filter(it -> verb.isPresent()
                        && !it.all(BattleName.Place.class, any -> true).isEmpty())
                .findFirst();
        if (place.isPresent()) {
            return phrase.pick(
                            place.get(),
                            phrase.take(place.get()).best(BattleName.Place.class, any -> true),
                            BattleName.Place::name)
                    .name();
        }
        Optional<Term<BattleName>> before = verb.filter(
                        it -> !phrase.before(it).names().isEmpty())
                .map(it -> phrase.after(it).terms().stream()
                        .takeWhile(word -> word.is(
                                        Common.AT,
                                        Common.TO,
                                        Common.NEAR,
                                        Common.ONE,
                                        Common.BREAK,
                                        BattleCue.TEST,
                                        Common.NEXT)
                                && !word.isName())
                        .reduce(it, (earlier, later) -> later));
        String text = before.map(it -> phrase.takeText(it, word -> word.is(Common.ROLLED) || word.isNumber()))
                .orElse("");
        return text.isEmpty() ? null : GroupNames.checked(text);
    }

    private Optional<Integer> share(BattleName.Troops who, DeclarationKind call, List<Term<BattleName>> listed) {
        if (phrase.take(Common.HALF)) {
            return Optional.of(Math.max(1, parties.able(who, call) / 2));
        }
        if (listed.stream().anyMatch(it -> phrase.follows(it, Common.ONE))) {
            return Optional.of(1);
        }
        if (call == DeclarationKind.FIGHT
                && phrase.numbers().size() == 1
                && phrase.follows(phrase.numbers().get(0), Common.BREAK, Common.WITH)
                && phrase.after(phrase.numbers().get(0)).spent()) {
            phrase.doubt("Is that how many strike?");
            return Optional.of(count(phrase.numbers().get(0)));
        }
        if (call != DeclarationKind.KILLED || who.figure() != null) {
            return Optional.empty();
        }
        return phrase.numbers().stream()
                .findFirst()
                .map(this::count)
                .or(() -> phrase.take(Common.ALL) || listed.stream().anyMatch(it -> phrase.follows(it, Common.ALL))
                        ? Optional.empty()
                        : Optional.of(phrase.pick(List.of(1, 2, 3), "How many?")));
    }

    private int count(Term<BattleName> number) {
        int count = phrase.takeWhole(number);
        if (count == 0) {
            throw new BadInput("A count is at least 1.");
        }
        return count;
    }
}
