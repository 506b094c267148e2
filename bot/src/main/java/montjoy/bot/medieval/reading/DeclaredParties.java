package montjoy.bot.medieval.reading;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import montjoy.bot.chat.BadInput;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.NameIndex;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Term;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.owntable.Eligibility;
import montjoy.engine.medieval.owntable.OwnBattle;

/** Reads which figures a declaration means. Either side's can be named, as anyone may report. */
record DeclaredParties(
        OwnBattle game, BattleNames names, Eligibility eligibility, Set<FigureId> mine, Phrase<BattleName> phrase) {
    /** The terms that name troops. "La Hire and his knights" is the knights. */
    List<Term<BattleName>> mentions() {
        List<Term<BattleName>> terms = new ArrayList<>(phrase.names().stream()
                .filter(it -> !troops(it, any -> true).isEmpty())
                .toList());
        for (int at = 0; at + 1 < terms.size(); at++) {
            BattleName.Troops leader = troops(terms.get(at), any -> true).get(0);
            BattleName.Troops group = new BattleName.Troops(leader.side(), leader.group(), null);
            Term<BattleName> next = terms.get(at + 1);
            if (leader.figure() != null
                    && phrase.before(next)
                            .after(terms.get(at))
                            .where(it -> !it.is(BattleCue.LEAD))
                            .spent()
                    && next.all(BattleName.Troops.class, group::equals).size() == 1) {
                phrase.before(next).after(phrase.take(terms.remove(at))).takeAll();
                phrase.settle(next, group);
            }
        }
        return terms;
    }

    /** A type or a class, as in "both archers", may be several groups. */
    List<BattleName.Troops> subjects(Term<BattleName> term, DeclarationKind call) {
        List<BattleName.Troops> named = troops(phrase.take(term), it -> owned(term, it));
        boolean either = call == DeclarationKind.KILLED || call == DeclarationKind.CAUGHT;
        List<BattleName.Troops> able = narrowed(
                narrowed(named.isEmpty() ? troops(term, it -> true) : named, it -> either || isMine(it)),
                it -> able(it, call) > 0);
        boolean ofAKind = term.fit(able.get(0)).compareTo(NameIndex.Fit.TYPE) >= 0
                && able.stream()
                        .allMatch(it -> it.figure() == null
                                && it.side().equals(able.get(0).side()));
        if (ofAKind && phrase.takeBefore(term, Common.ALL, Common.BOTH)) {
            return able;
        }
        phrase.takeBefore(term, Common.ALL, Common.REST);
        return List.of(phrase.pick(
                term,
                narrowed(
                        BattleName.Troops.meant(phrase, term, able),
                        it -> call != DeclarationKind.FIGHT
                                || names.onTable(it).stream().anyMatch(eligibility::engaged)),
                names::shown));
    }

    BattleName.Troops other(Term<BattleName> term, BattleName.Troops who, DeclarationKind call) {
        List<BattleName.Troops> named =
                troops(phrase.take(term), it -> it.side().equals(who.side()) == (call == DeclarationKind.JOIN));
        if (named.isEmpty() && call != DeclarationKind.JOIN) {
            throw new BadInput("They are on the same side.");
        }
        return phrase.pick(
                term,
                narrowed(
                        BattleName.Troops.meant(phrase, term, named.isEmpty() ? troops(term, it -> true) : named),
                        it -> names.onTable(it).stream().anyMatch(Soldier::target)),
                names::shown);
    }

    /** With no name: whoever has just attacked them or touches them, and otherwise any enemy, as a guess. */
    BattleName.Troops unnamedTarget(BattleName.Troops who, boolean answering) {
        List<Soldier> members = names.onTable(who);
        List<BattleName.Troops> namesakes = names.groupsOnTable().stream()
                .filter(it -> !it.side().equals(who.side()) && it.group().equals(who.group()))
                .toList();
        if (namesakes.size() == 1 && theirs().isPresent()) {
            return namesakes.get(0);
        }
        Set<FigureId> assailants =
                eligibility.assailants(members.stream().map(Soldier::id).collect(Collectors.toSet()));
        Set<Soldier> touching = members.stream()
                .flatMap(it -> eligibility.touching(it).stream())
                .collect(Collectors.toSet());
        List<BattleName.Troops> enemies = names.groupsOnTable().stream()
                .filter(it -> !it.side().equals(who.side())
                        && names.onTable(it).stream().anyMatch(Soldier::target))
                .toList();
        List<BattleName.Troops> known = enemies.stream()
                .filter(it -> names.onTable(it).stream()
                        .anyMatch(man -> (answering && !assailants.isEmpty())
                                ? assailants.contains(man.id())
                                : touching.contains(man)))
                .toList();
        if (known.size() != 1) {
            phrase.doubt("Name an enemy.");
        }
        return phrase.pick(known.isEmpty() ? enemies : known, "");
    }

    /** A "his" that stands for the enemy's group of the same name, as in "my knights against 8 of his". */
    Optional<Term<BattleName>> theirs() {
        return phrase
                .where(it -> it.is(Common.THEIRS)
                        && !it.is(Common.ENEMY)
                        && phrase.next(
                                        it,
                                        next -> next.isName()
                                                || next.is(BattleCue.FLANK, BattleCue.REAR, BattleCue.FRONT))
                                .isEmpty())
                .terms()
                .stream()
                .findFirst();
    }

    /** Each group that could make the call is a guess, the player's own first. */
    BattleName.Troops unnamedSubject(DeclarationKind call, Predicate<BattleName.Troops> possible) {
        List<BattleName.Troops> able = names.groupsOnTable().stream()
                .filter(it -> possible.test(it) && able(it, call) > 0)
                .sorted(Comparator.comparing(it -> !isMine(it)))
                .toList();
        if (able.isEmpty()) {
            throw new BadInput("Say who, as in `4 knights charge pikes`.");
        }
        phrase.doubt("Say who.");
        return phrase.pick(able, "");
    }

    int able(BattleName.Troops troops, DeclarationKind call) {
        return (int) names.onTable(troops).stream()
                .filter(it -> eligibility.may(call, it))
                .count();
    }

    List<BattleName.Troops> troops(Term<BattleName> term, Predicate<BattleName.Troops> test) {
        return BattleName.Troops.distinct(term.best(BattleName.Troops.class, test.and(it -> phrase.allows(term, it))));
    }

    /** One who plays both sides owns everything, so "his" tells nothing. */
    private boolean owned(Term<BattleName> term, BattleName.Troops troops) {
        Term<BattleName> start = phrase.previous(term, it -> it.isNumber() || it.is(Common.MINE, Common.THEIRS))
                .filter(Term::isNumber)
                .orElse(term);
        return phrase.follows(start, Common.MINE)
                ? isMine(troops)
                : !phrase.follows(start, Common.THEIRS) || !isMine(troops);
    }

    private boolean isMine(BattleName.Troops troops) {
        return names.onTable(troops).stream().anyMatch(it -> mine.contains(it.id()));
    }

    private static <X> List<X> narrowed(List<X> all, Predicate<X> likely) {
        List<X> some = all.stream().filter(likely).toList();
        return some.isEmpty() ? all : some;
    }
}
