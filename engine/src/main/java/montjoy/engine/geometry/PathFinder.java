package montjoy.engine.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * Finds the way round things, within budgets of work (G7). A {@link CornerSearch} finds the very best way, but its cost
 * grows with the square of the number of corners. So a long way among many corners comes from the terrain's {@link Roadmap}.
 */
public final class PathFinder {
    /** Within one move, any detour beats one more chance of a fall. */
    private static final double FALL_OUTWEIGHS_DETOUR = 100;

    /** With more corners than this on the table, a search of them all would seldom finish. */
    private static final int MOST_CORNERS = 500;

    // Budgets, in the units of MovementSpace.work.
    private static final long WITHIN_A_MOVE = 1_000_000;
    private static final long AMONG_ALL_CORNERS = 400_000;
    private static final long ON_THE_ROADMAP = 400_000;
    private static final long FOR_THE_FIRST_MOVE = 100_000;

    /** A place to end up. {@code drawback} ranks it against the others, in inches of extra walking. */
    public record Goal(Point spot, double drawback) {}

    private final MovementSpace field;
    private final Point start;

    public PathFinder(MovementSpace field, Point start) {
        this.field = field;
        this.start = start;
    }

    /**
     * The way to a spot within the allowance that crosses the fewest things; with {@code leap}, by a jump or swing.
     *
     * @param drawback a {@link Goal}'s, which is never negative, and is infinite for a spot that will not do
     */
    public Optional<Route> inOneMove(
            List<Point> spots, ToDoubleFunction<Point> drawback, Inches allowance, boolean leap) {
        double limit = allowance.value() + Inches.ROUNDING;
        if (leap && !field.anythingToLeapFrom(start, limit)) {
            return Optional.empty();
        }
        MovementSpace near = field.within(start, limit);
        Optional<Route> route = mostPromising(near, spots, drawback, limit)
                .flatMap(best -> (leap ? Optional.<Route>empty() : straightTo(near, best))
                        .or(() -> new CornerSearch(
                                        near,
                                        start,
                                        goals(near, spots, drawback, limit),
                                        limit,
                                        FALL_OUTWEIGHS_DETOUR,
                                        leap)
                                .run(WITHIN_A_MOVE)));
        field.spend(near.work());
        return route;
    }

    /**
     * A good way to any of the spots, however far it is.
     *
     * @param move how much of it will be travelled now
     * @param share of the budgets for long ways, up to 1, for when very many figures are finding theirs at once
     */
    public Optional<Journey> atAnyDistance(List<Point> spots, Inches move, double share) {
        double anyLength = Double.POSITIVE_INFINITY;
        Optional<Point> nearest = mostPromising(field, spots, spot -> 0, anyLength);
        Optional<Route> best = nearest.flatMap(spot -> straightTo(field, spot));
        if (best.isPresent() || nearest.isEmpty()) {
            return best.map(Journey::by);
        }
        List<Goal> goals = goals(field, spots, spot -> 0, anyLength);
        if (field.cornerCount() <= MOST_CORNERS) {
            CornerSearch search = new CornerSearch(field, start, goals, anyLength, Leg.DETOUR_WORTH_A_FALL, false);
            best = search.run((long) (share * AMONG_ALL_CORNERS));
            if (search.finished()) {
                return best.map(Journey::by);
            }
        }
        return inOneMove(spots, spot -> 0, move, false).map(Journey::by).or(() -> onTheRoadmap(goals, move, share));
    }

    private Optional<Journey> onTheRoadmap(List<Goal> goals, Inches move, double share) {
        MovementSpace bare = field.bare();
        Optional<Journey> rough = new RoadmapSearch(
                        bare, goals.stream().map(Goal::spot).toList())
                .from(start, (long) (share * ON_THE_ROADMAP));
        field.spend(bare.work());
        return rough.map(new FirstMove(field, move.value(), FOR_THE_FIRST_MOVE)::improve);
    }

    private List<Goal> goals(MovementSpace space, List<Point> spots, ToDoubleFunction<Point> drawback, double limit) {
        List<Goal> goals = new ArrayList<>();
        for (Point spot : spots) {
            if (start.distanceTo(spot) <= limit && space.canStand(spot)) {
                goals.add(new Goal(spot, drawback.applyAsDouble(spot)));
            }
        }
        goals.removeIf(goal -> Double.isInfinite(goal.drawback()));
        return goals;
    }

    /** The best of the {@link #goals}, were nothing in the way. A spot too far off to be that is not looked at. */
    private Optional<Point> mostPromising(
            MovementSpace space, List<Point> spots, ToDoubleFunction<Point> drawback, double limit) {
        Point best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Point spot : spots) {
            double distance = start.distanceTo(spot);
            if (distance <= limit && distance < least && space.canStand(spot)) {
                double cost = distance + drawback.applyAsDouble(spot);
                best = cost < least ? spot : best;
                least = Math.min(least, cost);
            }
        }
        return Optional.ofNullable(best);
    }

    /** Nothing beats an open, level line to the most promising spot, and most moves have one. */
    private Optional<Route> straightTo(MovementSpace space, Point spot) {
        Leg leg = space.legIfOpen(start, spot);
        return leg.clear() && leg.hurdles().isEmpty() && leg.rises().isEmpty()
                ? Optional.of(new Route(List.of(start, spot), new Inches(leg.cost()), List.of()))
                : Optional.empty();
    }
}
