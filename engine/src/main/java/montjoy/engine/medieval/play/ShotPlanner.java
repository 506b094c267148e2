package montjoy.engine.medieval.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.FigureAction;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.phases.Shooting;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.medieval.tables.Cover;

/** Picks each shooter's target from his group's fire order. One of these serves a whole side, so that its shots spread. */
final class ShotPlanner {
    /** Each shooter weighs only this many targets, nearest to his group first. It bounds the work in a big battle. */
    private static final int MOST_WEIGHED = 12;

    private record Option(Soldier target, Shooting.Shot shot) {}

    private final WorkingBattle working;
    private final Map<FigureId, Integer> aimedAt = new HashMap<>();

    ShotPlanner(WorkingBattle working) {
        this.working = working;
    }

    Map<FigureId, FigureAction> deeds(ActiveGroup activeGroup) {
        GroupOrder.Fire fire = activeGroup.orders().fire();
        Map<FigureId, FigureAction> deeds = new LinkedHashMap<>();
        if (fire.aim() == GroupOrder.Fire.Aim.HOLD) {
            return deeds;
        }
        Point centre = activeGroup.centre();
        List<Soldier> inRange = activeGroup
                .enemiesWithin(working.terms().range(activeGroup.sample()).value())
                .stream()
                .map(it -> Map.entry(it, centre.distanceTo(activeGroup.at(it))))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
        List<List<Soldier>> named = Stream.concat(Stream.of(fire.foe()), Stream.ofNullable(fire.otherwise()))
                .filter(foe -> !foe.equals(OrderTarget.NEAREST))
                .map(foe -> inRange.stream()
                        .filter(it -> foe.includes(it) && (it.standing() || foe.figure() != null))
                        .toList())
                .toList();
        List<Soldier> anyone = inRange.stream().filter(Soldier::standing).toList();
        for (Soldier shooter : activeGroup.members()) {
            List<Option> options = Stream.concat(named.stream(), Stream.of(anyone))
                    .map(targets -> options(shooter, targets, fire, option -> dice(working, option.shot()) > 0))
                    .filter(some -> !some.isEmpty())
                    .findFirst()
                    // A shot that cover leaves with no dice is still declared, so that the report can say why nothing
                    // came of it.
                    .orElseGet(() -> options(shooter, anyone, fire, option -> true));
            pick(options, fire).ifPresent(target -> {
                aimedAt.merge(target.id(), 1, Integer::sum);
                deeds.put(shooter.id(), new FigureAction.Shoot(target.id()));
            });
        }
        return deeds;
    }

    private List<Option> options(
            Soldier shooter, List<Soldier> targets, GroupOrder.Fire fire, Predicate<Option> wanted) {
        int most = fire.aim() == GroupOrder.Fire.Aim.BEST_ODDS ? 4 * MOST_WEIGHED : MOST_WEIGHED;
        Inches within = fire.within();
        List<Option> options = new ArrayList<>();
        for (int i = 0; i < targets.size() && options.size() < most; i++) {
            Soldier target = targets.get(i);
            Shooting.aim(working, shooter, target)
                    .filter(shot -> within == null || shot.range().within(within))
                    .map(shot -> new Option(target, shot))
                    .filter(wanted)
                    .ifPresent(options::add);
        }
        return options;
    }

    private Optional<Soldier> pick(List<Option> options, GroupOrder.Fire fire) {
        if (options.isEmpty() || fire.concentrate()) {
            return options.stream().findFirst().map(Option::target);
        }
        if (fire.aim() == GroupOrder.Fire.Aim.BEST_ODDS) {
            return options.stream()
                    .max(Comparator.comparingDouble(this::chance))
                    .map(Option::target);
        }
        String group = options.get(0).target().group();
        return options.stream()
                .filter(option -> option.target().group().equals(group))
                .min(Comparator.comparingDouble((Option option) -> -dice(working, option.shot()))
                        .thenComparingInt(option -> load(option.target())))
                .map(Option::target);
    }

    /** A little is taken off for each shooter who has the same target already, as overkill is lost (MA14). */
    private double chance(Option option) {
        return dice(working, option.shot())
                * working.terms().saves().deadliness(working.terms().saver(option.target(), false, false))
                * Math.pow(0.9, load(option.target()));
    }

    /** After cover. Where halves are pooled, it is an average. */
    static double dice(WorkingBattle working, Shooting.Shot shot) {
        int dice = shot.dice();
        Cover cover = working.terms().houseRules().cover();
        return shot.sight().cover() ? (cover.halve(dice, 0) + cover.halve(dice, dice)) / 2.0 : dice;
    }

    private int load(Soldier target) {
        return aimedAt.getOrDefault(target.id(), 0);
    }
}
