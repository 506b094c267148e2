package montjoy.engine.medieval.measured;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Segment;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.tables.Arc;

/** Finds one army's ways to the flanks and rears of enemies, giving no two of its figures the same spot. */
final class Approaches {
    private static final int SPOT_EVERY = 30;

    /** A better arc is worth more than any extra distance. */
    private static final double ARC_WORTH = 4;

    /** Only the nearest few enemies are worth planning for; it bounds the work in a big melee. */
    private static final int MOST_QUARRIES = 3;
    /** Likewise, of the friends that he might go round. */
    private static final int MOST_FRIENDS = 8;

    private record Spot(Point at, Base quarry, Arc arc) {}

    /** A way to a spot that touches {@code quarry}. */
    record Found(List<Point> path, Base quarry) {}

    private final WorkingTable workingTable;
    private final Map<Base, List<Spot>> spots = new HashMap<>();
    private final Map<Base, Integer> attackers = new HashMap<>();
    private final Grid taken;

    Approaches(WorkingTable workingTable) {
        this.workingTable = workingTable;
        taken = new Grid(workingTable.terrain.layout());
    }

    /** The best free spot in reach, which is then kept for him. Those in {@code charging} do not slow him (M16). */
    Optional<Found> claim(Base man, List<Base> quarries, ChargeSide aspect, Set<FigureId> charging) {
        double full = workingTable.allowance(man);
        Predicate<Found> covered = way -> ChargePath.covers(workingTable, man, way.path(), charging);
        Optional<Found> straightest = best(man, quarries, aspect, full, List.of());
        if (straightest.isEmpty()) {
            return straightest;
        }
        // If friends make that way too long, he may get round them, or through them to a nearer spot.
        Optional<Found> found = straightest
                .filter(covered)
                .or(() -> best(man, quarries, aspect, full, nearestFriends(man, straightest.get(), charging))
                        .filter(covered))
                .or(() -> best(man, quarries, aspect, full / 2, List.of()).filter(covered));
        found.ifPresent(way -> {
            taken.add(new Base(
                    workingTable.roster,
                    man.place(),
                    man.army,
                    man.radius,
                    new Pose(way.path().get(way.path().size() - 1), man.facing)));
            attackers.put(way.quarry(), attackers(way.quarry()) + 1);
        });
        return found;
    }

    private List<Base> nearestFriends(Base man, Found way, Set<FigureId> charging) {
        Segment line = new Segment(man.at, way.quarry().at);
        return workingTable.friends(man, line.length()).stream()
                .filter(friend -> !charging.contains(friend.id))
                .sorted(Comparator.comparingDouble(
                                (Base friend) -> line.nearestTo(friend.at).distanceTo(friend.at))
                        .thenComparingInt(Base::place))
                .limit(MOST_FRIENDS)
                .toList();
    }

    /** It goes round all enemies, and those {@code friends}. */
    private Optional<Found> best(
            Base man, List<Base> quarries, ChargeSide aspect, double allowance, List<Base> friends) {
        List<Spot> open = quarries.stream()
                .filter(quarry ->
                        attackers(quarry) < workingTable.terms.tables().mostAttackers())
                .sorted(Comparator.comparingDouble(man::gapTo))
                .map(quarry -> spotsAt(quarry, man)
                        .filter(spot -> suits(spot.arc(), aspect)
                                && man.at.distanceTo(spot.at()) <= allowance
                                && untaken(man, spot.at()))
                        .toList())
                .filter(list -> !list.isEmpty())
                .limit(MOST_QUARRIES)
                .flatMap(List::stream)
                .toList();
        if (open.isEmpty()) {
            return Optional.empty();
        }
        Map<Point, Double> goals = new LinkedHashMap<>();
        open.forEach(spot -> goals.merge(spot.at(), (double) ARC_WORTH * Arc.REAR.compareTo(spot.arc()), Math::min));
        // Only enemies inside the ellipse of his possible paths can be in the way.
        List<Base> inTheWay = workingTable.enemies(man, allowance).stream()
                .filter(enemy -> open.stream()
                        .anyMatch(spot -> man.at.distanceTo(enemy.at) + enemy.at.distanceTo(spot.at())
                                <= allowance + 2 * (enemy.radius + man.radius)))
                .toList();
        return workingTable
                .passability
                .wayRound(
                        man, Stream.concat(inTheWay.stream(), friends.stream()).toList(), goals, allowance)
                .map(route -> {
                    Spot spot = open.stream()
                            .filter(it -> it.at().equals(route.end()))
                            .findFirst()
                            .orElseThrow();

                    return new Found(route.path(), spot.quarry());
                });
    }

    private int attackers(Base quarry) {
        return attackers.computeIfAbsent(
                quarry, it -> workingTable.enemies(it, WorkingTable.TOUCH).size());
    }

    private Stream<Spot> spotsAt(Base quarry, Base man) {
        double distance = quarry.radius + man.radius;
        List<Spot> known = spots.get(quarry);
        // The spots depend on the size of the base that is to stand in them.
        if (known == null
                || (!known.isEmpty() && Math.abs(known.get(0).at().distanceTo(quarry.at) - distance) > 0.01)) {
            known = quarry.facing.fan(SPOT_EVERY, 180).stream()
                    .map(bearing -> new Spot(
                            quarry.at.step(bearing, distance).rounded(),
                            quarry,
                            Arc.at(bearing.angleTo(quarry.facing))))
                    .filter(spot -> !workingTable.any(quarry.army, spot.at(), man.radius - Base.BRUSH, Base::standing))
                    .toList();
            spots.put(quarry, known);
        }
        return known.stream();
    }

    private boolean untaken(Base man, Point spot) {
        return !taken.any(spot, man.radius - Base.BRUSH, other -> true)
                && workingTable.roomFor(man, spot, 0, friend -> true);
    }

    private static boolean suits(Arc arc, ChargeSide aspect) {
        return switch (aspect) {
            case FRONT -> arc == Arc.FRONT;
            case FLANK -> arc == Arc.FLANK;
            case REAR -> arc == Arc.REAR;
            case SURROUND -> true;
        };
    }
}
