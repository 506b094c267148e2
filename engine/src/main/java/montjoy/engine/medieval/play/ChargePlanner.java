package montjoy.engine.medieval.play;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.measured.ChargePath;
import montjoy.engine.medieval.model.FigureAction;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.phases.WorkingBattle;

/** Works out a side's charge orders for each figure. */
public final class ChargePlanner {
    /** Each charger weighs only his nearest few enemies. */
    private static final int MOST_WEIGHED = 5;

    /** Going for an enemy whom a friend has picked already counts as this many inches further. */
    private static final double CROWDING = 0.4;

    private static final Inches GUARD_WATCH = new Inches(3);

    private final WorkingBattle working;
    private final Set<FigureId> charging;
    private final List<ActiveGroup> all;
    private final Map<FigureId, Integer> picked = new HashMap<>();

    private ChargePlanner(WorkingBattle working, List<ActiveGroup> all, Set<FigureId> charging) {
        this.working = working;
        this.all = all;
        this.charging = charging;
    }

    static Map<FigureId, FigureAction> deeds(WorkingBattle working, List<ActiveGroup> companies) {
        List<ActiveGroup> ordered = companies.stream()
                .filter(activeGroup -> order(activeGroup).foe() != null)
                .toList();
        Set<FigureId> willing = ordered.stream()
                .flatMap(activeGroup -> activeGroup.members().stream())
                .map(Soldier::id)
                .collect(toSet());
        Map<FigureId, FigureAction> deeds = new ChargePlanner(working, companies, willing).plan(ordered);
        // Those who turn out to stand are in the way of the rest (M16), so the plan is made again with that known.
        return deeds.keySet().containsAll(willing) || deeds.isEmpty()
                ? deeds
                : new ChargePlanner(working, companies, new HashSet<>(deeds.keySet())).plan(ordered);
    }

    /** How many of the company would reach that foe if it charged alone. */
    public static int reaching(ActiveGroup activeGroup, OrderTarget foe) {
        ChargePlanner planner = new ChargePlanner(
                activeGroup.working(),
                List.of(),
                activeGroup.members().stream().map(Soldier::id).collect(toSet()));
        return planner.inReach(activeGroup, foe).size();
    }

    private Map<FigureId, FigureAction> plan(List<ActiveGroup> companies) {
        Map<FigureId, FigureAction> deeds = new LinkedHashMap<>();
        for (ActiveGroup activeGroup : companies) {
            GroupOrder.Charge order = order(activeGroup);
            OrderTarget foe = requireNonNull(order.foe());
            Inches within = order.within();
            if (within != null
                    && activeGroup.gapTo(foe).filter(gap -> gap.within(within)).isEmpty()) {
                continue;
            }
            Map<FigureId, Soldier> targets = inReach(activeGroup, foe);
            if (order.anyway()) {
                activeGroup
                        .members()
                        .forEach(soldier -> activeGroup
                                .nearest(foe, activeGroup.at(soldier))
                                .ifPresent(it -> targets.putIfAbsent(soldier.id(), it)));
            } else if (!targets.isEmpty()) {
                new BodyCharge(activeGroup, escorts(activeGroup)).complete(targets, order.allReach());
            }
            targets.forEach((id, target) -> deeds.put(id, new FigureAction.Charge(target.id(), order.aspect())));
        }
        return deeds;
    }

    /** A guard that has no charge order of its own goes for whoever comes near those whom it guards. */
    private static GroupOrder.Charge order(ActiveGroup group) {
        GroupOrder.Charge order = group.orders().charge();
        return order.foe() == null && group.orders().move().kind() == GroupOrder.Move.Kind.GUARD
                ? order.ifWithin(GUARD_WATCH)
                : order;
    }

    /** Those who have been told to stay with the group, and have no charge of their own. */
    private List<Soldier> escorts(ActiveGroup group) {
        return all.stream()
                .filter(it -> it.orders().move().kind() == GroupOrder.Move.Kind.WITH
                        && group.group().name().equals(it.orders().move().friend())
                        && it.orders().charge().foe() == null)
                .flatMap(it -> it.members().stream())
                .toList();
    }

    private Map<FigureId, Soldier> inReach(ActiveGroup activeGroup, OrderTarget foe) {
        Inches reach = working.terms().reach(activeGroup.sample());
        double range = working.terms().move(activeGroup.sample()).value() + reach.value();
        boolean never =
                activeGroup.orders().now(GroupOrder.Habit.Topic.THROUGH_FRIENDS) == GroupOrder.Habit.NEVER_THROUGH;
        List<Soldier> enemies = activeGroup.enemiesWithin(range).stream()
                .filter(it -> it.standing() && foe.includes(it))
                .toList();
        Map<FigureId, Soldier> targets = new LinkedHashMap<>();
        for (Soldier soldier : activeGroup.members()) {
            if (activeGroup.group().resting().contains(soldier.id())) {
                continue;
            }
            enemies.stream()
                    .map(enemy -> Map.entry(
                            enemy,
                            activeGroup.table().gap(soldier.id(), enemy.id()).value()))
                    .filter(it -> it.getValue() + flight(it.getKey()) <= range)
                    .sorted(Comparator.comparingDouble(it -> it.getValue()
                            + CROWDING * picked.getOrDefault(it.getKey().id(), 0)))
                    .limit(MOST_WEIGHED)
                    .map(Map.Entry::getKey)
                    .filter(enemy -> {
                        ChargePath path = activeGroup.table().chargePath(soldier.id(), enemy.id(), charging);
                        return path.arrives(reach) && !(never && path.friendsInTheWay());
                    })
                    .findFirst()
                    .ifPresent(enemy -> {
                        targets.put(soldier.id(), enemy);
                        picked.merge(enemy.id(), 1, Integer::sum);
                    });
        }
        return targets;
    }

    /** M30: a router runs again in this phase. */
    private double flight(Soldier enemy) {
        return enemy.has(Soldier.Mark.ROUTING) && !enemy.dazed()
                ? working.terms().move(enemy).value()
                : 0;
    }
}
