package montjoy.engine.geometry;

import org.jspecify.annotations.Nullable;

/** A straight line between two points, which may be the same point. */
public record Segment(Point from, Point to) {

    public double length() {
        return from.distanceTo(to);
    }

    public Point at(double inches) {
        return from.towards(to, inches);
    }

    public Point nearestTo(Point point) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double squared = dx * dx + dy * dy;
        if (squared == 0) {
            return from;
        }
        double share = Math.max(0, Math.min(1, ((point.x() - from.x()) * dx + (point.y() - from.y()) * dy) / squared));
        return new Point(from.x() + share * dx, from.y() + share * dy);
    }

    /** The part of this line that is within {@code reach} of {@code edge}. It is one piece, as that region is convex. */
    @Nullable
    Span near(Segment edge, double reach) {
        if (allToOneSide(edge.from, edge.to, reach) || edge.allToOneSide(from, to, reach)) {
            return null;
        }
        double length = length();
        if (length == 0) {
            return null;
        }
        double ux = (to.x() - from.x()) / length;
        double uy = (to.y() - from.y()) / length;
        Span whole = hull(nearPoint(edge.from, reach, ux, uy), nearPoint(edge.to, reach, ux, uy));
        return clipped(hull(whole, beside(edge, reach, ux, uy)), length);
    }

    /** The same for a point. */
    @Nullable
    Span near(Point centre, double reach) {
        double length = length();
        return length == 0
                ? null
                : clipped(nearPoint(centre, reach, (to.x() - from.x()) / length, (to.y() - from.y()) / length), length);
    }

    private static @Nullable Span clipped(@Nullable Span whole, double length) {
        return whole == null || whole.to() <= 0 || whole.from() >= length
                ? null
                : new Span(Math.max(0, whole.from()), Math.min(length, whole.to()));
    }

    /** A quick way to rule out most edges: both points are on one side of this line, and well out of reach. */
    boolean allToOneSide(Point one, Point other, double reach) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double first = (one.x() - from.x()) * dy - (one.y() - from.y()) * dx;
        double second = (other.x() - from.x()) * dy - (other.y() - from.y()) * dx;
        double clear = (reach + Inches.ROUNDING) * (reach + Inches.ROUNDING) * (dx * dx + dy * dy);
        return first * second > 0 && first * first > clear && second * second > clear;
    }

    private @Nullable Span nearPoint(Point centre, double reach, double ux, double uy) {
        double dx = centre.x() - from.x();
        double dy = centre.y() - from.y();
        double along = dx * ux + dy * uy;
        double across = dx * uy - dy * ux;
        if (Math.abs(across) >= reach) {
            return null;
        }
        double half = Math.sqrt(reach * reach - across * across);
        return new Span(along - half, along + half);
    }

    /** Where this line is in the rectangle that runs along both sides of the edge. */
    private @Nullable Span beside(Segment edge, double reach, double ux, double uy) {
        double length = edge.length();
        if (length == 0) {
            return null;
        }
        double ex = (edge.to.x() - edge.from.x()) / length;
        double ey = (edge.to.y() - edge.from.y()) / length;
        double dx = from.x() - edge.from.x();
        double dy = from.y() - edge.from.y();
        Span along = between(dx * ex + dy * ey, ux * ex + uy * ey, 0, length);
        Span across = between(dx * ey - dy * ex, ux * ey - uy * ex, -reach, reach);
        if (along == null || across == null) {
            return null;
        }
        Span both = new Span(Math.max(along.from(), across.from()), Math.min(along.to(), across.to()));
        return both.from() < both.to() ? both : null;
    }

    /** When a quantity that begins at {@code start} and changes at {@code rate} is between two bounds. */
    private static @Nullable Span between(double start, double rate, double low, double high) {
        if (Math.abs(rate) < 1e-12) {
            return start > low && start < high ? new Span(-Double.MAX_VALUE, Double.MAX_VALUE) : null;
        }
        double first = (low - start) / rate;
        double second = (high - start) / rate;
        return new Span(Math.min(first, second), Math.max(first, second));
    }

    private static @Nullable Span hull(@Nullable Span a, @Nullable Span b) {
        if (a == null || b == null) {
            return a == null ? b : a;
        }
        return new Span(Math.min(a.from(), b.from()), Math.max(a.to(), b.to()));
    }
}
