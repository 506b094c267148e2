package montjoy.engine.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.densify.Densifier;

/** Any footprint, in one form: all that lies within a radius of a point, a line or a filled polygon. */
public final class Outline {
    private static final double HAIR = 1e-6;

    private final List<Point> points;
    private final double radius;
    /** Its centre, if it is one. Most are figures' bases, and the simpler sums for those are worth having. */
    private final @Nullable Point disc;

    private final Segment[] edges;
    private final double west;
    private final double south;
    private final double east;
    private final double north;

    Outline(List<Point> points, double radius) {
        this.points = points;
        this.radius = radius;
        disc = points.size() == 1 ? points.get(0) : null;
        int count = points.size() < 3 ? 1 : points.size();
        edges = new Segment[count];
        for (int i = 0; i < count; i++) {
            edges[i] = new Segment(points.get(i), points.get((i + 1) % points.size()));
        }
        Point low = points.get(0);
        Point high = low;
        for (int i = 1; i < points.size(); i++) {
            Point point = points.get(i);
            low = new Point(Math.min(low.x(), point.x()), Math.min(low.y(), point.y()));
            high = new Point(Math.max(high.x(), point.x()), Math.max(high.y(), point.y()));
        }
        west = low.x() - radius;
        south = low.y() - radius;
        east = high.x() + radius;
        north = high.y() + radius;
    }

    public static Outline disc(Point centre, double radius) {
        return new Outline(List.of(centre), radius);
    }

    public List<Point> points() {
        return points;
    }

    public double radius() {
        return radius;
    }

    public Shape.Rect bounds() {
        return new Shape.Rect(west, south, east, north);
    }

    Point southWest() {
        return new Point(west, south);
    }

    Point northEast() {
        return new Point(east, north);
    }

    public List<Segment> edges() {
        return List.of(edges);
    }

    public Point centre() {
        Point middle = new Point((west + east) / 2, (south + north) / 2);
        return contains(middle)
                ? middle
                : Jts.point(Jts.of(this).getInteriorPoint().getCoordinate());
    }

    public boolean contains(Point point) {
        return nearerThan(HAIR, point);
    }

    /** Zero for a point inside. */
    public double distanceTo(Point point) {
        return encloses(point) ? 0 : Math.max(0, nearestOnEdges(point).distanceTo(point) - radius);
    }

    public boolean nearerThan(double inches, Point point) {
        if (disc != null) {
            return Math.max(0, disc.distanceTo(point) - radius) < inches;
        }
        return !farFrom(point, point, inches)
                && (encloses(point) || mayBeNearAnEdge(point, radius + inches))
                && distanceTo(point) < inches;
    }

    /** G1: whether a base of that radius, centred there, touches it. */
    public boolean touches(Point centre, double baseRadius) {
        return nearerThan(baseRadius + Inches.TOUCHING.value() + Inches.ROUNDING, centre);
    }

    /** Whether the line runs into it. */
    public boolean meets(Segment line) {
        return !spans(line, HAIR).isEmpty();
    }

    /** The point {@code clearance} away from this, on the side that faces {@code outside}. */
    public Point beside(Point outside, double clearance) {
        return nearestOnEdges(outside).towards(outside, radius + clearance);
    }

    /** Points spread round it, {@code clearance} away. */
    public List<Point> rim(double clearance, double spacing) {
        return Arrays.stream(Densifier.densify(Jts.of(this).buffer(clearance + 0.01, 4), spacing)
                        .getCoordinates())
                .map(coordinate -> beside(Jts.point(coordinate), clearance).rounded())
                .distinct()
                .toList();
    }

    /** Its centre, and a grid of points over it. */
    public List<Point> interior() {
        Point centre = centre();
        double spacing = Math.max(0.5, Math.max(east - west, north - south) / 16);
        int columns = (int) ((east - west) / spacing);
        int rows = (int) ((north - south) / spacing);
        List<Point> inside = new ArrayList<>();
        for (int column = -columns; column <= columns; column++) {
            for (int row = -rows; row <= rows; row++) {
                Point point = new Point(centre.x() + column * spacing, centre.y() + row * spacing).rounded();
                if (contains(point)) {
                    inside.add(point);
                }
            }
        }
        return inside;
    }

    /** The parts of a straight move that come nearer than {@code clearance}. */
    public List<Span> spans(Segment move, double clearance) {
        if (farFrom(move.from(), move.to(), clearance)) {
            return List.of();
        }
        if (disc != null) {
            Span span = move.near(disc, radius + clearance);
            return span == null ? List.of() : List.of(span);
        }
        List<Span> spans = new ArrayList<>(2);
        for (Segment edge : edges) {
            Span span = move.near(edge, radius + clearance);
            if (span != null) {
                spans.add(span);
            }
        }
        return points.size() < 3 ? spans : filled(move, Span.merge(spans));
    }

    /** The parts of a straight move that are inside. */
    public List<Span> spans(Segment move) {
        return spans(move, HAIR);
    }

    private List<Span> filled(Segment move, List<Span> nearEdges) {
        List<Span> spans = new ArrayList<>(nearEdges);
        double from = 0;
        for (int i = 0; i <= nearEdges.size(); i++) {
            double to = i < nearEdges.size() ? nearEdges.get(i).from() : move.length();
            if (to > from && encloses(move.at((from + to) / 2))) {
                spans.add(new Span(from, to));
            }
            from = i < nearEdges.size() ? nearEdges.get(i).to() : to;
        }
        return Span.merge(spans);
    }

    private boolean farFrom(Point a, Point b, double inches) {
        return (a.x() < west - inches && b.x() < west - inches)
                || (a.x() > east + inches && b.x() > east + inches)
                || (a.y() < south - inches && b.y() < south - inches)
                || (a.y() > north + inches && b.y() > north + inches);
    }

    private boolean mayBeNearAnEdge(Point point, double inches) {
        for (Segment edge : edges) {
            if (!edge.allToOneSide(point, point, inches)) {
                return true;
            }
        }
        return false;
    }

    private Point nearestOnEdges(Point point) {
        Point nearest = points.get(0);
        double least = nearest.distanceTo(point);
        for (Segment edge : edges) {
            Point candidate = edge.nearestTo(point);
            double distance = candidate.distanceTo(point);
            if (distance < least) {
                least = distance;
                nearest = candidate;
            }
        }
        return nearest;
    }

    private boolean encloses(Point point) {
        if (points.size() < 3) {
            return false;
        }
        boolean inside = false;
        for (Segment edge : edges) {
            Point a = edge.from();
            Point b = edge.to();
            if ((a.y() > point.y()) != (b.y() > point.y())
                    && point.x() < a.x() + (point.y() - a.y()) * (b.x() - a.x()) / (b.y() - a.y())) {
                inside = !inside;
            }
        }
        return inside;
    }
}
