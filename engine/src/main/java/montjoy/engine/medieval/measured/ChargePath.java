package montjoy.engine.medieval.measured;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Segment;

/**
 * How a charge would run if nobody else moved.
 *
 * @param waypoints from the charger, up to the point from which he runs straight at his target
 * @param length the whole way into contact
 * @param ranks of friends that he passes through
 * @param allowance how far he can go, after passing them (M16) and over that ground
 */
public record ChargePath(List<Point> waypoints, double length, int ranks, double allowance, boolean friendsInTheWay) {
    /** A base has to go this far into a friend's, as a share of their two radii, to be passing through and not brushing past. */
    private static final double THROUGH = 0.75;

    /** A friend whom the charger passes through, that far along his path and that far {@code off} it. */
    private record Met(Base friend, double along, double off) {
        /** Whether he goes over the base itself. */
        boolean squarely() {
            return off <= friend.radius + WorkingTable.TOUCH / 2;
        }
    }

    /** {@code path} ends in contact. With {@code toASpot}, it is followed to its end before the charger homes in. */
    static ChargePath along(
            WorkingTable workingTable, Base man, List<Point> path, boolean toASpot, Set<FigureId> charging) {
        double full = workingTable.allowance(man);
        List<Double> ranks = ranks(workingTable, man, path, charging);
        // MA27: each rank halves the whole distance, so a rank that he would then not reach is one that he stops at.
        double allowance = 0;
        int crossed = 0;
        for (int count = 0; count <= ranks.size(); count++) {
            double gets = Math.min(
                    workingTable.going.charging(man, path, full / Math.pow(2, count)),
                    count < ranks.size() ? ranks.get(count) : full);
            if (gets > allowance) {
                allowance = gets;
                crossed = count;
            }
        }
        return new ChargePath(
                toASpot ? path : path.subList(0, Math.max(1, path.size() - 1)),
                Passability.length(path),
                crossed,
                allowance,
                !ranks.isEmpty());
    }

    /** M16: whether his move, halved for each rank that he crosses, takes him to the end of the path. */
    static boolean covers(WorkingTable workingTable, Base man, List<Point> path, Set<FigureId> charging) {
        return along(workingTable, man, path, true, charging).arrives(new Inches(Base.BRUSH));
    }

    /** The same charge, when terrain that he cannot get round stops him after so many inches. */
    ChargePath barredAfter(double inches) {
        return new ChargePath(waypoints, length, ranks, Math.min(allowance, inches), friendsInTheWay);
    }

    /** M15: whether he ends within {@code reach} of his target. */
    public boolean arrives(Inches reach) {
        return new Inches(length - allowance).within(reach);
    }

    /** How far along the path he meets each rank of friends who are not charging too. */
    private static List<Double> ranks(WorkingTable workingTable, Base man, List<Point> path, Set<FigureId> charging) {
        Map<Base, Met> closest = new LinkedHashMap<>();
        double before = 0;
        List<Point> inReach = Passability.cut(path, workingTable.allowance(man));
        for (int i = 1; i < inReach.size(); i++) {
            Segment leg = new Segment(inReach.get(i - 1), inReach.get(i));
            for (Base friend : workingTable.within(
                    man.army, leg.at(leg.length() / 2), leg.length() / 2 + man.radius, Base::standing)) {
                Point abreast = leg.nearestTo(friend.at);
                double touch = man.radius + friend.radius;
                if (!charging.contains(friend.id)
                        && !friend.equals(man)
                        && abreast.distanceTo(friend.at) < THROUGH * touch) {
                    closest.merge(
                            friend,
                            new Met(friend, before + leg.from().distanceTo(abreast), abreast.distanceTo(friend.at)),
                            (first, second) -> second.off() < first.off() ? second : first);
                }
            }
            before += leg.length();
        }
        List<Met> met = new ArrayList<>(closest.values());
        // Crossing a rank at a slant, he also clips the neighbours of the man whom he goes through. They are the same
        // rank.
        List<Met> square = met.stream().filter(Met::squarely).toList();
        met.removeIf(it -> !it.squarely()
                && square.stream().anyMatch(other -> other.friend().gapTo(it.friend()) <= WorkingTable.TOUCH));
        met.sort(Comparator.comparingDouble(Met::along));
        List<Double> ranks = new ArrayList<>();
        double last = Double.NEGATIVE_INFINITY;
        for (Met crossing : met) {
            double radius = crossing.friend().radius;
            if (crossing.along() - last >= 2 * radius - WorkingTable.TOUCH) {
                last = crossing.along();
                ranks.add(Math.max(0, last - man.radius - radius));
            }
        }
        return ranks;
    }
}
