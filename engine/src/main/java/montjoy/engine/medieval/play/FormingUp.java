package montjoy.engine.medieval.play;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;

/** Moves a {@code group} into a formation: its main {@code body} together, and the stragglers after it. */
record FormingUp(ActiveGroup group, ActiveGroup body) {
    /** The shares of the way that it will settle for, to arrive in good order. */
    private static final List<Double> SHARES = List.of(1.0, 0.97, 0.92, 0.85, 0.7, 0.5, 0.3);

    Map<FigureId, Pose> at(Formation goal) {
        Formation slowed = slowed(body, goal);
        Set<Soldier> inBody = Set.copyOf(body.members());
        Map<Boolean, List<Soldier>> joining = group.members().stream()
                .collect(Collectors.partitioningBy(
                        it -> inBody.contains(it) || group.at(it).distanceTo(slowed.centre()) <= group.allowance()));
        Map<FigureId, Pose> poses = new LinkedHashMap<>();
        march(group.of(joining.getOrDefault(true, List.of())), slowed, poses);
        poses.putAll(catchUp(group.of(joining.getOrDefault(false, List.of())), slowed.centre()));
        return poses;
    }

    /** Stragglers band together on their way back to that point. */
    static Map<FigureId, Pose> catchUp(ActiveGroup stragglers, Point to) {
        Map<FigureId, Pose> poses = new LinkedHashMap<>();
        for (ActiveGroup party : stragglers.members().isEmpty()
                ? List.<ActiveGroup>of()
                : stragglers.parties(Math.max(ActiveGroup.ONE_BODY, stragglers.allowance()))) {
            Point end =
                    party.along(to, Math.min(party.allowance(), party.centre().distanceTo(to) - 1));
            march(party, slowed(party, new Formation(end, party.centre().bearingTo(to))), poses);
        }
        return poses;
    }

    /** MA72: it goes at the pace of whoever has the worst of the ground. */
    private static Formation slowed(ActiveGroup party, Formation goal) {
        Point centre = party.centre();
        double length = centre.distanceTo(goal.centre());
        if (!party.table().terrain().hinders() || length == 0) {
            return goal;
        }
        Bearing way = centre.bearingTo(goal.centre());
        double worst = party.members().stream()
                .map(party::at)
                .mapToDouble(at -> party.table().wading(List.of(at, at.step(way, length)), party.allowance()))
                .min()
                .orElseThrow();
        return worst >= Math.min(length, party.allowance() - 0.01)
                ? goal
                : goal.at(centre.towards(goal.centre(), worst));
    }

    /** When it wheels on the march, it gives up some ground so that the outer files keep their places. */
    private static void march(ActiveGroup party, Formation goal, Map<FigureId, Pose> poses) {
        Point centre = party.centre();
        double length = centre.distanceTo(goal.centre());
        Map<Soldier, Point> places = SHARES.stream()
                .map(share ->
                        goal.at(centre.towards(goal.centre(), share * length)).assigned(party))
                .filter(all ->
                        all.entrySet().stream().allMatch(it -> reaches(party, party.at(it.getKey()), it.getValue())))
                .findFirst()
                .orElseGet(() -> goal.assigned(party));
        Bearing facing = party.ordered(goal.centre()).orElse(goal.facing());
        places.forEach((soldier, place) -> poses.put(soldier.id(), new Pose(place, facing)));
    }

    private static boolean reaches(ActiveGroup party, Point from, Point to) {
        return from.distanceTo(to) <= party.table().wading(List.of(from, to), party.allowance()) + 0.005;
    }
}
