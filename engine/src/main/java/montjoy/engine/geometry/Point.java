package montjoy.engine.geometry;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Inches east and north of the table's south-west corner. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"x", "y"})
public record Point(double x, double y) {

    /** An inch along every fifteenth degree of a half turn. Exact sines are slow to find. */
    private static final List<Point> TURNS = IntStream.rangeClosed(0, 12)
            .mapToObj(it -> new Point(0, 0).step(new Bearing(15 * it), 1))
            .toList();

    /** Of at least one point. */
    public static Point mean(List<Point> points) {
        double x = 0;
        double y = 0;
        for (Point point : points) {
            x += point.x;
            y += point.y;
        }
        return new Point(x / points.size(), y / points.size());
    }

    public double distanceTo(Point other) {
        double dx = other.x - x;
        double dy = other.y - y;
        return Math.sqrt(dx * dx + dy * dy);
    }

    public Bearing bearingTo(Point other) {
        return new Bearing(StrictMath.toDegrees(StrictMath.atan2(other.x - x, other.y - y)));
    }

    public Point step(Bearing bearing, double inches) {
        double angle = StrictMath.toRadians(bearing.degrees());
        return new Point(x + inches * StrictMath.sin(angle), y + inches * StrictMath.cos(angle));
    }

    /** Rounded points that far off, all the way round, in the order of a {@link Bearing#fan} whose step is a multiple of 15. */
    public List<Point> ring(Bearing first, int step, double inches) {
        Point ahead = new Point(0, 0).step(first, inches);
        List<Point> ring = new ArrayList<>(360 / step);
        for (int turn = 0; turn <= 180; turn += step) {
            Point unit = TURNS.get(turn / 15);
            ring.add(turned(ahead, unit.x, unit.y));
            if (turn % 180 != 0) {
                ring.add(turned(ahead, -unit.x, unit.y));
            }
        }
        return ring;
    }

    private Point turned(Point offset, double sine, double cosine) {
        return new Point(
                round(x + offset.x * cosine + offset.y * sine), round(y + offset.y * cosine - offset.x * sine));
    }

    /** The point that far along the line to {@code other}, which may be beyond it. */
    public Point towards(Point other, double inches) {
        double length = distanceTo(other);
        return length == 0 ? this : new Point(x + (other.x - x) * inches / length, y + (other.y - y) * inches / length);
    }

    /** How far the other point lies from this one in that direction. It is negative for one that is behind. */
    public double along(Bearing direction, Point other) {
        Point unit = new Point(0, 0).step(direction, 1);
        return (other.x - x) * unit.x + (other.y - y) * unit.y;
    }

    /** As a figure's position is kept. */
    public Point rounded() {
        return new Point(round(x), round(y));
    }

    /** As it is shown. */
    public Point toTenth() {
        return new Point(
                new Inches(x).toTenth().value(), new Inches(y).toTenth().value());
    }

    static double round(double value) {
        return Math.round(value * 1000) / 1000.0;
    }

    /** As players type it. */
    @Override
    public String toString() {
        return new Inches(x) + "," + new Inches(y);
    }
}
