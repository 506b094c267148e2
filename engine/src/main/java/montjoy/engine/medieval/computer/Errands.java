package montjoy.engine.medieval.computer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.play.ObjectivePlaces;

/** Sends a side's groups to the places that its objectives ask for. */
final class Errands {
    /** {@code urgent} means that no fight is worth a delay. */
    record Errand(Point at, boolean urgent) {}

    private Errands() {}

    /** By the group's name. Groups with no errand are left out. */
    static Map<String, Errand> of(Battle battle, SideId side, List<GroupModel> groups) {
        Map<String, Errand> errands = new HashMap<>();
        Layout table = ((MeasuredBattlefield) battle.field()).table().layout();
        List<Point> loot = new ArrayList<>();
        for (ObjectivePlaces.Place place : ObjectivePlaces.of(battle, side)) {
            if (place.objective() instanceof BattleObjective.Exit exit) {
                groups.forEach(it -> errands.put(
                        it.name(),
                        new Errand(table.against(exit.edge(), it.centre(), 0).rounded(), true)));
            } else if (place.objective() instanceof BattleObjective.Loot) {
                loot.add(place.at());
            } else {
                groups.stream()
                        .filter(it -> !it.bows())
                        .forEach(it -> errands.putIfAbsent(it.name(), new Errand(place.at(), false)));
            }
        }
        List<GroupModel> idle = new ArrayList<>(
                groups.stream().filter(it -> !errands.containsKey(it.name())).toList());
        Function<GroupModel, Point> nearest =
                group -> Collections.min(loot, Comparator.comparingDouble(group.centre()::distanceTo));
        for (long wanted = wanted(battle, side); wanted > 0 && !loot.isEmpty() && !idle.isEmpty(); wanted--) {
            GroupModel group = Collections.min(
                    idle, Comparator.comparingDouble(it -> it.centre().distanceTo(nearest.apply(it))));
            Point item = nearest.apply(group);
            errands.put(group.name(), new Errand(item, true));
            idle.remove(group);
            loot.remove(item);
        }
        return errands;
    }

    /** How many more items to go for. One more than is needed allows for a carrier who is caught. */
    private static long wanted(Battle battle, SideId side) {
        int needed = battle.army(side).goals().stream()
                .filter(it -> it.objective() instanceof BattleObjective.Loot)
                .mapToInt(it -> it.objective().needed() - it.progress())
                .min()
                .orElse(0);
        return needed
                + 1
                - battle.soldiers().stream()
                        .filter(it -> it.side().equals(side) && it.has(Soldier.Mark.CARRYING))
                        .count();
    }
}
