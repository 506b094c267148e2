package montjoy.engine.medieval.measured;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Segment;
import montjoy.engine.medieval.model.Track;

/** MA5: figures pass through friends, but cannot end on one. Whoever would do so stops beside or behind him. */
final class OverlapResolver {
    private static final double BACK_STEP = 0.04;
    private static final double RING = 0.15;
    /** In radii of his base. */
    private static final int VEER = 6;

    /** The sine and cosine of each angle by which a charger may shift round his foe. */
    private static final List<Point> FAN = new Bearing(0)
            .fan(15, 60).stream().map(turn -> new Point(0, 0).step(turn, 1)).toList();

    private final WorkingTable workingTable;
    private final Set<Base> unsettled = new HashSet<>();

    private OverlapResolver(WorkingTable workingTable) {
        this.workingTable = workingTable;
    }

    /** Gives each mover's track, in the same order. */
    static List<Track> settle(WorkingTable workingTable, List<Mover> band) {
        OverlapResolver settling = new OverlapResolver(workingTable);
        band.forEach(mover -> settling.unsettled.add(mover.man));
        Map<Mover, List<Point>> paths = new HashMap<>();
        // Whoever came the shortest way was there first.
        List<Mover> inOrder = new ArrayList<>(band);
        inOrder.sort(Comparator.comparingDouble(mover -> Math.round(mover.spent() * 100)));
        for (Mover mover : inOrder) {
            List<Point> path =
                    settling.place(mover).stream().map(Point::rounded).toList();
            workingTable.move(mover.man, path.get(path.size() - 1));
            settling.unsettled.remove(mover.man);
            paths.put(mover, path);
        }
        return band.stream()
                .map(mover -> workingTable.track(mover.man, requireNonNull(paths.get(mover)), mover.halted()))
                .toList();
    }

    private List<Point> place(Mover mover) {
        List<Point> path = mover.path();
        if (free(mover, mover.man.at, 0)) {
            return path;
        }
        Optional<List<Point>> beside =
                mover.pursuit == null ? Optional.empty() : besideTheFoe(mover, path, mover.pursuit.charging());
        if (beside.isPresent()) {
            return beside.get();
        }
        for (double along = Passability.length(path) - BACK_STEP; along > -BACK_STEP; along -= BACK_STEP) {
            List<Point> shorter = Passability.cut(path, along);
            if (free(mover, shorter.get(shorter.size() - 1), mover.margin)) {
                return shorter;
            }
        }
        return List.of(path.get(0), nearestRoom(mover, path.get(0)));
    }

    /** A charger whose place is taken shifts to the next one along the enemy's front. */
    private Optional<List<Point>> besideTheFoe(Mover mover, List<Point> path, Set<FigureId> charging) {
        Base man = mover.man;
        // He veers off early enough to come round to the next place.
        int corner = Math.max(0, path.size() - 2);
        while (corner > 0 && path.get(corner).distanceTo(man.at) < VEER * man.radius) {
            corner--;
        }
        List<Point> before = path.subList(0, corner + 1);
        Point from = before.get(before.size() - 1);
        double left = workingTable.allowance(man) - Passability.length(before);
        List<Point> spots = new ArrayList<>();
        for (Base foe : workingTable.enemies(man, 3 * man.radius)) {
            Point facing = foe.at.towards(from, foe.radius + man.radius);
            double dx = facing.x() - foe.at.x();
            double dy = facing.y() - foe.at.y();
            for (Point turn : FAN) {
                spots.add(new Point(
                        foe.at.x() + dx * turn.y() + dy * turn.x(), foe.at.y() + dy * turn.y() - dx * turn.x()));
            }
        }
        // Most of these spots are taken, and one look round finds by whom.
        List<Base> crowding = workingTable.within(
                man.army, man.at, 4 * man.radius + 1, friend -> friend.standing() && !unsettled.contains(friend));
        return spots.stream()
                .filter(spot -> from.distanceTo(spot) <= left && man.clearOf(crowding, spot))
                .sorted(Comparator.comparingDouble(man.at::distanceTo))
                .filter(spot -> free(mover, spot, 0) && reaches(man, from, spot))
                .map(spot -> Stream.concat(before.stream(), Stream.of(spot)).toList())
                .filter(way -> ChargePath.covers(workingTable, man, way, charging))
                .findFirst();
    }

    /** An enemy who now stands where he set out from came after he had left, and bars nothing. */
    private boolean reaches(Base man, Point from, Point spot) {
        Segment line = new Segment(from, spot);
        return workingTable.passability.clear(from, spot, man.radius)
                && !workingTable.any(
                        1 - man.army,
                        line.at(line.length() / 2),
                        line.length() / 2 + man.radius,
                        enemy -> enemy.standing()
                                && from.distanceTo(enemy.at) >= enemy.radius + man.radius - 2 * Base.BRUSH
                                && line.nearestTo(enemy.at).distanceTo(enemy.at)
                                        < enemy.radius + man.radius - 2 * Base.BRUSH);
    }

    /** Friends have filled all of his path, start and all, so he takes the nearest gap in the ranks. */
    private Point nearestRoom(Mover mover, Point start) {
        return rings(workingTable, mover.man, start)
                .filter(spot -> free(mover, spot, mover.margin)
                        && (start.distanceTo(spot) > mover.allowance() || reaches(mover.man, start, spot)))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("no room on the table for " + mover.man.id));
    }

    /** The point, and then ever wider rings round it, each beginning on the side of the man's own edge. */
    static Stream<Point> rings(WorkingTable workingTable, Base man, Point centre) {
        Layout table = workingTable.terrain.layout();
        Bearing home = workingTable.army(man).edge().bearing();
        return Stream.iterate(
                        0.0,
                        ring -> ring < table.width().value() + table.depth().value(),
                        ring -> ring + RING)
                .flatMap(ring -> home.fan(ring < 2 ? 20 : 5, ring == 0 ? 0 : 180).stream()
                        .map(bearing -> centre.step(bearing, ring)));
    }

    private boolean free(Mover mover, Point spot, double enemyMargin) {
        return workingTable.roomFor(mover.man, spot.rounded(), enemyMargin, friend -> !unsettled.contains(friend));
    }
}
