package montjoy.engine.geometry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * A sparse graph of the ways across bare terrain, for one size of base. Each place is linked to the nearest that it can
 * walk to in each of twelve directions (a Yao graph), so a way by the links is only a little longer than the shortest.
 * Links are found when first needed. They depend on the terrain alone, so keeping them changes no result.
 */
final class Roadmap {
    /** In inches. */
    static final double LONGEST_LINK = 2 * Waypoints.SPACING;

    private static final int DIRECTIONS = 12;
    private static final int MOST_TRIES_IN_A_DIRECTION = 8;

    /** For finding every link on the table, shared evenly between the places. */
    private static final long MOST_WORK = 40_000_000;

    /** {@code cost} is in inches, with those that a chance of a fall is worth. */
    record Link(int to, double cost) {}

    private record Candidate(int place, double distance) {}

    private final Terrain terrain;
    private final double radius;
    private final BoxTree<Point> places;
    private final AtomicReferenceArray<List<Link>> links;

    Roadmap(Terrain terrain, double radius) {
        this.terrain = terrain;
        this.radius = radius;
        places = BoxTree.ofPoints(Waypoints.of(terrain, radius));
        links = new AtomicReferenceArray<>(size());
    }

    int size() {
        return places.all().size();
    }

    Point at(int place) {
        return places.all().get(place);
    }

    List<Link> linksFrom(int place) {
        List<Link> known = links.get(place);
        if (known == null) {
            known = linksFrom(at(place));
            links.set(place, known);
        }
        return known;
    }

    List<Link> linksFrom(Point from) {
        List<Candidate> candidates = new ArrayList<>();
        for (int place : places.places(from, from, LONGEST_LINK).stream().toArray()) {
            double distance = from.distanceTo(at(place));
            if (distance > 0 && distance <= LONGEST_LINK) {
                candidates.add(new Candidate(place, distance));
            }
        }
        candidates.sort(Comparator.comparingDouble(Candidate::distance));
        MovementSpace field = new MovementSpace(terrain, radius, List.of(), List.of());
        int[] tries = new int[DIRECTIONS];
        List<Link> found = new ArrayList<>();
        for (int i = 0; i < candidates.size() && field.work() < MOST_WORK / size(); i++) {
            int place = candidates.get(i).place();
            int direction = direction(from, at(place));
            if (tries[direction]++ < MOST_TRIES_IN_A_DIRECTION) {
                Leg leg = field.legIfOpen(from, at(place));
                if (leg.clear()) {
                    found.add(new Link(place, leg.costOnAJourney()));
                    tries[direction] = MOST_TRIES_IN_A_DIRECTION;
                }
            }
        }
        return List.copyOf(found);
    }

    /** A quarter of the compass, and a third of that. Comparing slopes is many times quicker than finding a bearing. */
    private static int direction(Point from, Point to) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double slope = Math.abs(dy / dx);
        int third = slope < 1 / Math.sqrt(3) ? 0 : slope < Math.sqrt(3) ? 1 : 2;
        return (dx < 0 ? 6 : 0) + (dy < 0 ? 3 : 0) + third;
    }
}
