package montjoy.bot.medieval.reading;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.reader.Common;
import montjoy.bot.reader.NameIndex;
import montjoy.bot.reader.Phrase;
import montjoy.bot.reader.Term;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.model.Soldier;

/** Reads which groups a sentence is for. */
record SubjectReading(SheetView view, Phrase<BattleName> line) {
    /** A group, or {@code some} of its figures. */
    record Party(BattleName.Troops group, List<FigureId> some) {}

    /** {@code named} are the groups that the line's other sentences are for. */
    List<Party> parties(List<Term<BattleName>> subjects, Set<BattleName.Troops> named) {
        Map<BattleName.Troops, List<FigureId>> parties = new LinkedHashMap<>();
        boolean excepting = false;
        for (Term<BattleName> term : subjects) {
            if (!term.isName()) {
                view.commanded().stream()
                        .filter(it -> !term.is(Common.REST) || !named.contains(it))
                        .forEach(it -> parties.put(it, List.of()));
                excepting |= term.is(Common.EXCEPT);
                continue;
            }
            for (BattleName.Troops troops : BattleName.Troops.meant(line, term, troops(term))) {
                BattleName.Troops group =
                        new BattleName.Troops(troops.side(), view.group(troops).name(), null);
                if (excepting) {
                    parties.remove(group);
                } else {
                    parties.merge(
                            group,
                            some(term, troops),
                            (one, more) -> one.isEmpty() || more.isEmpty()
                                    ? List.of()
                                    : Stream.concat(one.stream(), more.stream())
                                            .distinct()
                                            .toList());
                }
            }
        }
        return parties.entrySet().stream()
                .map(it -> new Party(
                        it.getKey(),
                        it.getValue().size() == standing(it.getKey()).size() ? List.of() : it.getValue()))
                .toList();
    }

    /** Each group that has a name is one; a type or a class is all that the player has of it. */
    List<BattleName.Troops> troops(Term<BattleName> term) {
        List<BattleName.Troops> best = term.best(BattleName.Troops.class, view::friendly);
        List<BattleName.Troops> commanded = best.stream().filter(view::commands).toList();
        List<BattleName.Troops> alike = term.all(
                BattleName.Troops.class,
                it -> view.commands(it) && it.figure() == null && term.fit(it) != NameIndex.Fit.PART);
        List<BattleName.Troops> named = commanded.isEmpty()
                ? (alike.isEmpty()
                                || term.fit(best.get(0)) != NameIndex.Fit.EXACT
                                || view.names.onSheet(best.get(0)).stream().anyMatch(Soldier::serving)
                        ? best
                        : alike)
                : commanded;
        Optional<Term<BattleName>> hand = line.previous(term, it -> it.is(Common.LEFT, Common.RIGHT));
        if (hand.isPresent() && alike.size() > 1) {
            return view.pointedOut(line.part(List.of(hand.get())), alike.get(0).side(), alike, view::centre);
        }
        if ((line.follows(term, Common.BOTH) || line.precedes(term, BattleCue.WINGS))
                && alike.size() > 1
                && line.next(term, it -> it.is(Common.AND)).isEmpty()) {
            return alike;
        }
        NameIndex.Fit fit = term.fit(named.get(0));
        boolean oneSide = named.stream().map(BattleName.Troops::side).distinct().count() == 1;
        if (line.takeBefore(term, Common.ALL) && alike.size() > named.size()) {
            return line.pick(List.of(alike, named), line.quote(term) + " could be one group, or all of its kind.");
        }
        if (oneSide && (fit == NameIndex.Fit.TYPE || fit == NameIndex.Fit.CLASS || fit == NameIndex.Fit.SIDE)) {
            return named;
        }
        // A leader who has been detached is a group of his own name.
        List<BattleName.Troops> distinct = BattleName.Troops.distinct(named).stream()
                .filter(it -> it.figure() == null
                        || !named.contains(
                                new BattleName.Troops(it.side(), view.group(it).name(), null)))
                .toList();
        return List.of(line.pick(term, distinct, view.names::shown));
    }

    List<Soldier> standing(BattleName.Troops troops) {
        return view.names.onSheet(troops).stream().filter(Soldier::standing).toList();
    }

    /** Those that a count picks out are the last of the group. */
    List<FigureId> last(BattleName.Troops group, int count) {
        List<Soldier> standing = standing(group);
        if (count < 1 || count > standing.size()) {
            throw new BadInput(Markup.escape(group.group()) + " have " + standing.size() + " standing.");
        }
        return standing.subList(standing.size() - count, standing.size()).stream()
                .map(Soldier::id)
                .toList();
    }

    private List<FigureId> some(Term<BattleName> term, BattleName.Troops troops) {
        if (troops.figure() != null) {
            return List.of(troops.figure());
        }
        if (line.takeBefore(term, Common.HALF)) {
            return last(troops, Math.max(1, standing(troops).size() / 2));
        }
        // In "advance 3 pikes hold", the number is the first order's.
        boolean counts = line.previous(term, Term::isNumber)
                .filter(it -> line.previous(
                                it,
                                word -> (BattleCue.topic(word).isPresent() && !word.is(BattleCue.GO))
                                        || word.is(BattleCue.WITHIN))
                        .isEmpty())
                .isPresent();
        return counts ? line.takeCount(term).map(count -> last(troops, count)).orElse(List.of()) : List.of();
    }
}
