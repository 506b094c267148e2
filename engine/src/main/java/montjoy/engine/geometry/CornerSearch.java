package montjoy.engine.geometry;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import montjoy.engine.geometry.PathFinder.Goal;
import org.jspecify.annotations.Nullable;

/** One search for the very best way: A* over the corners of things, measuring a line only when it becomes the best hope. */
final class CornerSearch {
    /** A straight jump is always the shorter leap, so a swing counts as a little less of a risk or none would be used. */
    private static final double SWING_WHEN_LEAPING = 0.9;

    /** A way to a node. Until it is {@code measured}, its last line is assumed to be open and level. */
    private record Way(
            int node,
            @Nullable Way before,
            double length,
            double falls,
            boolean leapt,
            boolean measured,
            double hope) {}

    private final MovementSpace field;
    private final Goal[] goals;
    private final double limit;
    private final double fallCost;
    private final boolean mustLeap;
    /** The goals' spots, then the corners, then the start. */
    private final List<Point> nodes = new ArrayList<>();

    private final PriorityQueue<Way> open =
            new PriorityQueue<>((one, other) -> Double.compare(one.hope(), other.hope()));
    private final double[] toGo;
    /** For each node, the least that the rest of a way can cost, with its goal's drawback. */
    private final double[] toPay;
    /** For each node, without and with a leap: the length that another way there must beat. */
    private final double[] toBeat;

    /** The best way to a goal that has been measured, which is the answer if the work runs out. */
    private @Nullable Way bestSoFar;

    CornerSearch(MovementSpace field, Point start, List<Goal> goals, double limit, double fallCost, boolean mustLeap) {
        this.field = field;
        this.limit = limit;
        this.fallCost = fallCost;
        this.mustLeap = mustLeap;
        this.goals = goals.toArray(Goal[]::new);
        goals.forEach(goal -> nodes.add(goal.spot()));
        if (!goals.isEmpty()) {
            nodes.addAll(
                    field.turningPlaces().near(start, limit, corner -> onTheWay(start.distanceTo(corner), corner)));
        }
        nodes.add(start);
        field.spend((long) nodes.size() * goals.size() / 8);
        toGo = new double[nodes.size()];
        toPay = new double[nodes.size()];
        for (int node = 0; node < nodes.size(); node++) {
            estimate(node);
        }
        toBeat = new double[nodes.size() * 2];
        Arrays.fill(toBeat, Double.POSITIVE_INFINITY);
    }

    /** Whether the search came to its end, so that finding nothing means that there is no way. */
    boolean finished() {
        return open.isEmpty();
    }

    Optional<Route> run(long mostWork) {
        long stopAt = field.work() + mostWork;
        offer(nodes.size() - 1, null, 0, 0, false, true);
        while (!open.isEmpty() && field.work() <= stopAt) {
            Way way = open.remove();
            if (!way.measured()) {
                measure(way);
            } else if (way.node() >= goals.length) {
                branch(way);
            } else if (way.leapt() || !mustLeap) {
                bestSoFar = way;
                open.clear();
            }
        }
        return Optional.ofNullable(bestSoFar).map(way -> new Walk(field).measure(path(way)));
    }

    private void measure(Way way) {
        Way before = requireNonNull(way.before());
        if (outdone(way.node(), way.length(), way.leapt()) && outdone(way.node(), way.length(), mustLeap)) {
            return;
        }
        Leg leg = field.legIfOpen(nodes.get(before.node()), nodes.get(way.node()));
        if (leg.clear()) {
            boolean leapt = mustLeap && (before.leapt() || leg.leaps());
            offer(
                    way.node(),
                    before,
                    before.length() + leg.cost(),
                    before.falls()
                            + (mustLeap && leg.swings()
                                    ? SWING_WHEN_LEAPING
                                    : leg.hurdles().size()),
                    leapt,
                    true);
        }
    }

    private void branch(Way way) {
        if (outdone(way.node(), way.length(), way.leapt())) {
            return;
        }
        // Ways come up cheapest first. A dearer one still matters if it is shorter, but only when length is
        // limited.
        toBeat[slot(way.node(), way.leapt())] = Double.isInfinite(limit) ? 0 : way.length();
        field.spend(nodes.size());
        Point here = nodes.get(way.node());
        for (int next = 0; next < nodes.size() - 1; next++) {
            double length = way.length() + here.distanceTo(nodes.get(next));
            if (next != way.node() && (mustLeap || !outdone(next, length, false))) {
                offer(next, way, length, way.falls(), way.leapt(), false);
            }
        }
    }

    private void offer(int node, @Nullable Way before, double length, double falls, boolean leapt, boolean measured) {
        if (length + toGo[node] <= limit && goals.length > 0) {
            double rest = node < goals.length ? goals[node].drawback() : toPay[node];
            Way way = new Way(node, before, length, falls, leapt, measured, length + falls * fallCost + rest);
            open.add(way);
            boolean arrives = measured && node < goals.length && (leapt || !mustLeap);
            if (arrives && (bestSoFar == null || way.hope() < bestSoFar.hope())) {
                bestSoFar = way;
            }
        }
    }

    private boolean outdone(int node, double length, boolean leapt) {
        return length >= toBeat[slot(node, leapt)];
    }

    private static int slot(int node, boolean leapt) {
        return node * 2 + (leapt ? 1 : 0);
    }

    /** Whether a goal could be reached within the limit from a corner that is that far from the start. */
    private boolean onTheWay(double come, Point corner) {
        for (int goal = 0; come <= limit && goal < goals.length; goal++) {
            if (come + corner.distanceTo(goals[goal].spot()) <= limit) {
                return true;
            }
        }
        return false;
    }

    private void estimate(int node) {
        Point from = nodes.get(node);
        double nearest = Double.POSITIVE_INFINITY;
        double least = Double.POSITIVE_INFINITY;
        for (Goal goal : goals) {
            double distance = from.distanceTo(goal.spot());
            nearest = distance < nearest ? distance : nearest;
            least = distance + goal.drawback() < least ? distance + goal.drawback() : least;
        }
        toGo[node] = nearest;
        toPay[node] = least;
    }

    private List<Point> path(Way last) {
        List<Point> path = new ArrayList<>();
        for (Way way = last; way != null; way = way.before()) {
            path.add(nodes.get(way.node()));
        }
        Collections.reverse(path);
        return path;
    }
}
