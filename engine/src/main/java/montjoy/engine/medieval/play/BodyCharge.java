package montjoy.engine.medieval.play;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.model.BattleSituation;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.model.FigureAction;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.phases.WorkingBattle;

/** Makes a group's charge one of a body. {@code escorts} are of other groups, and go if it does. */
record BodyCharge(ActiveGroup group, List<Soldier> escorts) {
    /** A longer front than this many counts as no longer, as its ends may be far from a small enemy. */
    private static final int WIDE_ENOUGH = 6;
    /**
     * MA25: adds to those in reach everyone who would end in a unit with them, if the enemy stood still. It takes them all out
     * instead if under half of the front rank is in reach, or if most of the body would be left behind, or with {@code allReach}, anyone.
     */
    void complete(Map<FigureId, Soldier> targets, boolean allReach) {
        List<Soldier> body = group
                .of(group.members().stream()
                        .filter(it -> !group.group().resting().contains(it.id()))
                        .toList())
                .parties(ActiveGroup.ONE_BODY)
                .stream()
                .filter(party -> party.members().stream().anyMatch(it -> targets.containsKey(it.id())))
                .flatMap(party -> party.members().stream())
                .toList();
        List<Soldier> leaders =
                body.stream().filter(it -> targets.containsKey(it.id())).toList();
        Map<FigureId, Soldier> followers = new LinkedHashMap<>();
        Stream.concat(body.stream(), escorts.stream())
                .filter(it -> !targets.containsKey(it.id()))
                .forEach(soldier -> {
                    Soldier leader = Collections.min(
                            leaders,
                            Comparator.comparingDouble(it -> group.at(it).distanceTo(group.at(soldier))));
                    followers.put(soldier.id(), requireNonNull(targets.get(leader.id())));
                });
        if (!followers.isEmpty()) {
            followers.keySet().retainAll(carried(targets, followers));
            targets.putAll(followers);
        }
        long going = body.stream().filter(it -> targets.containsKey(it.id())).count();
        boolean fighting = group.group().standing(group.working().roster()).stream()
                .anyMatch(it -> group.table().locked(it.id()));
        if (allReach
                ? !group.mainBody().members().stream().allMatch(it -> targets.containsKey(it.id()))
                : !fighting
                        && (2 * going < body.size()
                                || 2 * leaders.size()
                                        < Math.min(WIDE_ENOUGH, group.orders().files(body.size())))) {
            targets.clear();
        }
    }

    /** Tries the charge on a scratch copy of the table. */
    private Set<FigureId> carried(Map<FigureId, Soldier> leaders, Map<FigureId, Soldier> followers) {
        Map<FigureId, FigureAction.Charge> charges = new LinkedHashMap<>();
        Stream.of(leaders, followers)
                .forEach(some -> some.forEach(
                        (id, target) -> charges.put(id, new FigureAction.Charge(target.id(), ChargeSide.FRONT))));
        BattleSituation scratch = new WorkingBattle(group.working().progress().state()).situation();
        BattleSituation.Marched marched = scratch.charge(charges, charges.keySet(), List.of());
        boolean never = group.orders().now(GroupOrder.Habit.Topic.THROUGH_FRIENDS) == GroupOrder.Habit.NEVER_THROUGH;
        return scratch.units().stream()
                .filter(unit -> unit.stream().anyMatch(leaders::containsKey))
                .flatMap(List::stream)
                .filter(id -> !never || !marched.slowed().contains(id))
                .collect(toSet());
    }
}
