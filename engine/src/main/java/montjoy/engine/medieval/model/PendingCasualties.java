package montjoy.engine.medieval.model;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;

/**
 * What the dice have done that has yet to take effect: nobody falls until a phase ends (MA14, MA31).
 *
 * @param blownUp those killed by a burst, or reported dead by the players
 * @param beaten the units that must back off, once the fight is over
 */
public record PendingCasualties(
        List<BattleEvent.Blow> blows, List<BattleEvent.Hurt> hurt, List<FigureId> blownUp, List<Beaten> beaten) {
    public static final PendingCasualties NONE = new PendingCasualties(List.of(), List.of(), List.of(), List.of());

    /** MA52: of two results for one figure, only the worse applies. */
    public PendingCasualties and(List<BattleEvent.Blow> moreBlows, List<BattleEvent.Hurt> moreHurt) {
        Map<FigureId, BattleEvent.Hurt> worst = new LinkedHashMap<>();
        Stream.concat(hurt.stream(), moreHurt.stream())
                .forEach(one -> worst.merge(
                        one.who().id(),
                        one,
                        (first, second) ->
                                second.injury().fate().compareTo(first.injury().fate()) < 0 ? second : first));
        return new PendingCasualties(
                Stream.concat(blows.stream(), moreBlows.stream()).toList(),
                List.copyOf(worst.values()),
                blownUp,
                beaten);
    }

    public PendingCasualties blowingUp(FigureId figure) {
        return new PendingCasualties(
                blows, hurt, Stream.concat(blownUp.stream(), Stream.of(figure)).toList(), beaten);
    }

    /** As if nothing had got through to those figures. */
    public PendingCasualties sparing(Collection<FigureId> figures) {
        return new PendingCasualties(
                blows,
                hurt.stream().filter(one -> !figures.contains(one.who().id())).toList(),
                blownUp.stream().filter(id -> !figures.contains(id)).toList(),
                beaten);
    }

    public Set<FigureId> dead() {
        return Stream.concat(
                        hurt.stream()
                                .filter(one -> one.injury().fate().deadly())
                                .map(one -> one.who().id()),
                        blownUp.stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** M24: how many have struck at each figure. */
    public Map<FigureId, Integer> attackers() {
        Map<FigureId, Integer> attackers = new HashMap<>();
        blows.forEach(blow -> attackers.merge(blow.at().id(), 1, Integer::sum));
        return attackers;
    }
}
