package montjoy.engine.medieval.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.BattleTerms;
import montjoy.engine.medieval.model.FigureAction;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.phases.Marching;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.medieval.tables.Arc;

/** Works out a side's move orders for each figure, when its speed band moves (MA1). */
final class MovePlanner {
    private final WorkingBattle working;
    private final Sheet sheet;
    private final Map<String, Map<FigureId, Pose>> planned = new HashMap<>();

    MovePlanner(WorkingBattle working, Sheet sheet) {
        this.working = working;
        this.sheet = sheet;
    }

    Map<FigureId, FigureAction> deeds(ActiveGroup group) {
        Map<FigureId, FigureAction> deeds = new LinkedHashMap<>();
        plan(group).forEach((id, pose) -> deeds.put(id, new FigureAction.March(pose)));
        return deeds;
    }

    /** Whether the group has got as near to its waypoint as it can. */
    static boolean atWaypoint(ActiveGroup group, Point waypoint) {
        ActiveGroup body = group.mainBody();
        return body.centre().distanceTo(body.along(waypoint, body.allowance()))
                < 1.5 * body.base().value();
    }

    private Map<FigureId, Pose> plan(ActiveGroup whole) {
        String name = whole.group().name();
        Map<FigureId, Pose> known = planned.get(name);
        if (known != null) {
            return known;
        }
        // Groups that follow each other in a ring find the first of them standing still.
        planned.put(name, Map.of());
        Map<FigureId, Pose> poses = new LinkedHashMap<>();
        List<Soldier> free = new ArrayList<>();
        for (Soldier soldier : whole.members()) {
            if (whole.table().locked(soldier.id())) {
                poses.put(
                        soldier.id(),
                        turned(
                                whole,
                                soldier,
                                whole.table().enemiesTouching(soldier.id()).get(0)));
            } else if (!whole.group().resting().contains(soldier.id())) {
                free.add(soldier);
            }
        }
        if (!free.isEmpty()) {
            ActiveGroup group = whole.of(free);
            ActiveGroup body = group.mainBody();
            poses.putAll(new MoveGoal(body, this::after)
                    .formation()
                    .map(goal -> new FormingUp(group, body).at(goal))
                    .orElseGet(() -> stand(group)));
        }
        planned.put(name, poses);
        return poses;
    }

    /** Where the main body of a friendly group will stand when this phase is over. It is empty if none of it is steady. */
    private Optional<Stations.Friends> after(String name) {
        return sheet.group(name)
                .map(group -> new ActiveGroup(
                        working,
                        group,
                        group.standing(working.roster()).stream()
                                .filter(it -> !it.has(Soldier.Mark.ROUTING))
                                .toList()))
                .filter(group -> !group.members().isEmpty())
                .map(group -> {
                    List<Soldier> movers = group.members().stream()
                            .filter(it -> it.mobile()
                                    && Marching.mayTurn(working, it.id())
                                    && working.terms()
                                                    .move(it)
                                                    .compareTo(working.moment().band())
                                            >= 0)
                            .toList();
                    Map<FigureId, Pose> moves = movers.isEmpty() ? Map.of() : plan(group.of(movers));
                    return new Stations.Friends(
                            group.mainBody().members().stream()
                                    .map(it -> moves.getOrDefault(
                                            it.id(), group.table().pose(it.id())))
                                    .toList(),
                            group.base().value() / 2);
                });
    }

    /** A group that is going nowhere closes its gaps, and turns on the spot. */
    private static Map<FigureId, Pose> stand(ActiveGroup group) {
        Map<FigureId, Pose> poses = new ClosingRanks(group).poses();
        Optional<Bearing> ordered = group.ordered(group.centre());
        Optional<Soldier> threat = group.nearest(group.orders().fire().foe(), group.centre());
        for (Soldier soldier : group.members()) {
            Pose pose = poses.getOrDefault(soldier.id(), group.table().pose(soldier.id()));
            Bearing facing = ordered.or(() -> threat.filter(foe -> mustWatch(group, soldier, pose, foe))
                            .map(foe -> pose.at().bearingTo(group.at(foe))))
                    .orElse(pose.facing());
            if (!facing.equals(pose.facing())) {
                poses.put(soldier.id(), new Pose(pose.at(), facing));
            }
        }
        return poses;
    }

    /** Whether an enemy who is near enough to matter is no longer in front of him. */
    private static boolean mustWatch(ActiveGroup group, Soldier soldier, Pose pose, Soldier foe) {
        BattleTerms terms = group.working().terms();
        return pose.arcOf(group.at(foe)) != Arc.FRONT
                && group.table().gap(soldier.id(), foe.id()).value()
                        <= Math.max(
                                terms.range(soldier).value(),
                                2 * terms.move(foe).value());
    }

    private static Pose turned(ActiveGroup group, Soldier soldier, Soldier foe) {
        return new Pose(group.at(soldier), group.at(soldier).bearingTo(group.at(foe)));
    }
}
