package montjoy.bot.swordplay.reading;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import montjoy.bot.reader.NameIndex;
import montjoy.bot.reader.Term;
import montjoy.bot.reader.Vocabulary;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.Objective;

/** What a fight's figures and places are called. Listing them is slow in a large fight, so a batch of orders does it once. */
final class SwordNames {
    private SwordNames() {}

    /** A figure is a {@link FigureId}, and a place a {@link Destination.Landmark}. */
    static NameIndex<Object> index(Fight fight, Vocabulary words) {
        Map<String, FigureId> ids = new HashMap<>();
        NameIndex<Object> index =
                new NameIndex<>(words, typed -> ids.containsKey(typed) ? List.of(ids.get(typed)) : List.of());
        for (Fighter fighter : fight.roster().all()) {
            ids.put(fighter.id().text().toLowerCase(Locale.ROOT), fighter.id());
            index.name(fighter.id(), fighter.name());
            index.alias(fighter.id(), fighter.side().name(), NameIndex.Fit.SIDE);
        }
        if (fight.ground() instanceof MeasuredArena map) {
            map.table()
                    .landmarks()
                    .forEach(it ->
                            index.landmark(new Destination.Landmark(it.piece().label()), it.piece()));
        } else {
            fight.sides().stream()
                    .flatMap(side -> side.objective() instanceof Objective.Reach reach
                            ? Stream.of(reach.landmark())
                            : side.objective() instanceof Objective.Hold hold
                                    ? Stream.of(hold.landmark())
                                    : Stream.empty())
                    .forEach(name -> index.name(new Destination.Landmark(name), name));
        }
        return index;
    }

    /** Those that the term fits best. Of those, the ones that are {@code likely} if any are. */
    static List<FigureId> figures(Term<Object> term, Predicate<FigureId> likely) {
        List<FigureId> named = term.best(FigureId.class, it -> true);
        List<FigureId> some = term.best(FigureId.class, likely);
        boolean exact = !named.isEmpty() && term.fit(named.get(0)) == NameIndex.Fit.EXACT;
        return some.isEmpty()
                        || (exact
                                && term.fit(some.get(0)) != NameIndex.Fit.EXACT
                                && term.fit(some.get(0)) != NameIndex.Fit.SIDE)
                ? named
                : some;
    }

    /** Whether it fits a figure at least as well as any place. */
    static boolean isFigure(Term<Object> term) {
        return term.best(Object.class, it -> true).stream().anyMatch(FigureId.class::isInstance);
    }

    static String shown(Fight fight, FigureId id) {
        return id + " " + fight.fighter(id).name();
    }
}
