package montjoy.bot.medieval.reading;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.NameIndex;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Term;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.BattleTerms;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.play.Group;
import montjoy.engine.medieval.play.OrderTarget;

/** The group that an order is for, and what its names mean from where that group stands. */
record Addressee(SheetView view, BattleName.Troops troops, Group group, Antecedents earlier) {
    Addressee(SheetView view, BattleName.Troops troops, Group group) {
        this(view, troops, group, Antecedents.NONE);
    }

    Addressee after(Antecedents said) {
        return new Addressee(view, troops, group, said);
    }

    SideId side() {
        return troops.side();
    }

    Soldier sample() {
        List<Soldier> members = view.names.onSheet(troops);
        return members.stream().filter(Soldier::standing).findFirst().orElse(members.get(0));
    }

    BattleTerms terms() {
        return view.game.battle().terms();
    }

    Point centre() {
        return view.centre(troops);
    }

    Bearing forward() {
        return view.game.battle().army(side()).forward();
    }

    boolean shoots() {
        return !terms().troop(sample()).shots().isEmpty();
    }

    /** Those that the term fits best; the fallen only if there are no others. */
    List<BattleName.Troops> foes(Phrase<BattleName> phrase, Term<BattleName> term) {
        Predicate<BattleName.Troops> enemy = it ->
                !it.side().equals(side()) && !view.names.onTable(it).isEmpty() && !phrase.follows(term, Common.MINE);
        List<BattleName.Troops> named = term.best(BattleName.Troops.class, enemy);
        List<BattleName.Troops> left = named.stream()
                .filter(it -> view.names.onTable(it).stream().anyMatch(Soldier::target))
                .toList();
        return left.isEmpty() ? named : left;
    }

    List<BattleName.Troops> friends(Term<BattleName> term) {
        return term.best(
                BattleName.Troops.class,
                it -> it.side().equals(side())
                        && view.friendly(it)
                        && !view.group(it).name().equals(group.name())
                        && view.names.onSheet(it).stream().anyMatch(Soldier::standing));
    }

    /** Takes the first enemy that the phrase names. */
    Optional<OrderTarget> takeFoe(Phrase<BattleName> phrase) {
        return phrase.names().stream()
                .filter(it -> !foes(phrase, it).isEmpty())
                .findFirst()
                .map(term -> {
                    List<BattleName.Troops> foes = foes(phrase, phrase.take(term));
                    if (term.fit(foes.get(0)) == NameIndex.Fit.SIDE) {
                        phrase.take(Common.NEAREST);
                        return OrderTarget.NEAREST;
                    }
                    return one(
                                    phrase,
                                    term,
                                    BattleName.Troops.distinct(BattleName.Troops.meant(phrase, term, foes)),
                                    view::centre,
                                    view.names::shown)
                            .target();
                })
                .or(() -> Optional.of(OrderTarget.NEAREST).filter(it -> phrase.take(Common.NEAREST)));
    }

    /** The same, or else the {@code usual} one. A word that I do not know may have been meant for any enemy. */
    OrderTarget takeFoe(Phrase<BattleName> phrase, OrderTarget usual) {
        return takeFoe(phrase)
                .orElseGet(() -> !phrase.vague() || !usual.equals(OrderTarget.NEAREST)
                        ? usual
                        : phrase.pick(
                                Stream.concat(
                                                Stream.of(usual),
                                                view.menu(side()).foes(group).stream()
                                                        .limit(2))
                                        .toList(),
                                "Which enemy?"));
    }

    BattleName.Troops takeFriend(Phrase<BattleName> phrase, Term<BattleName> term) {
        List<BattleName.Troops> groups = friends(phrase.take(term)).stream()
                .map(it -> new BattleName.Troops(side(), view.group(it).name(), null))
                .distinct()
                .toList();
        return one(phrase, term, groups, view::centre, BattleName.Troops::group);
    }

    /** Takes the first place that the phrase names. With {@code anyWillDo}, of several it is the nearest that can be lined. */
    Optional<BattleName.Place> takePlace(Phrase<BattleName> phrase, boolean anyWillDo) {
        return phrase.names().stream()
                .filter(it -> !it.all(BattleName.Place.class, place -> true).isEmpty())
                .findFirst()
                .map(term -> {
                    // "The English baggage" is the baggage.
                    phrase.previous(
                                    term,
                                    it -> it.all(BattleName.Troops.class, any -> it.fit(any) == NameIndex.Fit.SIDE)
                                                    .size()
                                            > 0)
                            .ifPresent(phrase::take);
                    List<BattleName.Place> named = view.pointedOut(
                            phrase,
                            side(),
                            phrase.take(term).best(BattleName.Place.class, it -> true),
                            BattleName.Place::centre);
                    return anyWillDo
                                    && named.stream().allMatch(BattleName.Place::canBeLined)
                                    && !phrase.has(Common.REST)
                            ? nearest(named)
                            : one(phrase, term, named, BattleName.Place::centre, BattleName.Place::name);
                });
    }

    /** "Between the stakes", or "between the pikes and the knights". */
    Optional<Point> takeBetween(Phrase<BattleName> phrase) {
        List<Point> ends = !phrase.has(BattleCue.BETWEEN)
                ? List.of()
                : phrase.names().stream()
                        .flatMap(term -> friends(term).isEmpty()
                                ? term.best(BattleName.Place.class, it -> true).stream()
                                        .map(BattleName.Place::centre)
                                : Stream.of(view.centre(friends(term).get(0))))
                        .toList();
        if (ends.size() != 2) {
            return Optional.empty();
        }
        phrase.where(it -> it.isName()
                        || it.is(BattleCue.BETWEEN)
                        || (it.isNumber() && it.number().value() == 2))
                .takeAll();
        return Optional.of(Point.mean(ends).toTenth());
    }

    BattleName.Place nearest(List<BattleName.Place> places) {
        return Collections.min(
                places,
                Comparator.comparingDouble(it -> requireNonNull(it.outline()).distanceTo(centre())));
    }

    private <X> X one(
            Phrase<BattleName> phrase,
            Term<BattleName> term,
            List<X> things,
            Function<X, Point> at,
            Function<X, String> name) {
        Point from = centre();
        List<X> nearestFirst = view.pointedOut(phrase, side(), things, at).stream()
                .sorted(Comparator.comparingDouble(it -> at.apply(it).distanceTo(from)))
                .toList();
        return phrase.takeBefore(term, Common.NEAREST) ? nearestFirst.get(0) : phrase.pick(term, nearestFirst, name);
    }
}
