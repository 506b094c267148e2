package montjoy.bot.draw;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Point;

/** The part of a table that a map shows, in inches. */
public record Window(double west, double south, double east, double north) {
    /** Any table, whole. */
    public static final Window ALL = new Window(0, 0, Double.MAX_VALUE, Double.MAX_VALUE);

    private static final double CLOSE_UP = 12;
    private static final double LEAST_ACTION = 14;

    /** Leaves room for the labels of the outermost figures. */
    private static final double MARGIN = 2.5;

    /** {@code action} is what {@link Focus#ACTION} must keep in view. */
    public static Window of(Layout table, Focus focus, List<Point> action) {
        if (focus.centre() != null) {
            return around(table, focus.centre(), CLOSE_UP, CLOSE_UP);
        }
        if (focus.kind() != Focus.Kind.ACTION || action.isEmpty()) {
            return new Window(0, 0, table.width().value(), table.depth().value());
        }
        var xs = action.stream().mapToDouble(Point::x).summaryStatistics();
        var ys = action.stream().mapToDouble(Point::y).summaryStatistics();
        double depth = Math.max(LEAST_ACTION, Math.ceil(ys.getMax() - ys.getMin() + 2 * MARGIN));
        // Pictures all have one width, so a window narrower than it is deep would show less and no larger.
        double width = Math.max(depth, Math.ceil(xs.getMax() - xs.getMin() + 2 * MARGIN));
        Point middle = new Point((xs.getMin() + xs.getMax()) / 2, (ys.getMin() + ys.getMax()) / 2);
        return around(table, middle, width, depth);
    }

    public static Window around(Layout table, Point middle, double width, double depth) {
        double west = start(middle.x(), width, table.width().value());
        double south = start(middle.y(), depth, table.depth().value());
        return new Window(
                west,
                south,
                Math.min(west + width, table.width().value()),
                Math.min(south + depth, table.depth().value()));
    }

    private static double start(double middle, double length, double limit) {
        return Math.max(0, Math.min((double) Math.round(middle - length / 2), limit - length));
    }

    /** Grown in whole steps until it shows those points, so that it seldom moves. It stops at the table's edges. */
    public Window reaching(List<Point> points, double step, Layout table) {
        ToDoubleFunction<ToDoubleFunction<Point>> more = beyond -> step
                * Math.ceil(
                        Math.max(0, points.stream().mapToDouble(beyond).max().orElse(-1) + 0.5) / step);
        return new Window(
                Math.max(0, west - more.applyAsDouble(it -> west - it.x())),
                Math.max(0, south - more.applyAsDouble(it -> south - it.y())),
                Math.min(table.width().value(), east + more.applyAsDouble(it -> it.x() - east)),
                Math.min(table.depth().value(), north + more.applyAsDouble(it -> it.y() - north)));
    }

    /** A part of that size, centred as nearly as the table allows. */
    public static Window strip(Layout table, Point middle, double width, double depth) {
        double west = Math.max(0, Math.min(middle.x() - width / 2, table.width().value() - width));
        double south =
                Math.max(0, Math.min(middle.y() - depth / 2, table.depth().value() - depth));
        return new Window(west, south, west + width, south + depth);
    }

    public double width() {
        return east - west;
    }

    public double depth() {
        return north - south;
    }

    public boolean shows(Point point) {
        return point.x() >= west && point.x() <= east && point.y() >= south && point.y() <= north;
    }

    /** Whether that side of the window is the table's own edge, rather than a crop. */
    boolean reaches(Compass edge, Layout table) {
        return switch (edge) {
            case NORTH -> north >= table.depth().value() - 0.001;
            case EAST -> east >= table.width().value() - 0.001;
            case SOUTH -> south <= 0;
            default -> west <= 0;
        };
    }

    /** The round number of inches that divides the longer side into at most that many parts. */
    int step(int mostParts) {
        return IntStream.of(1, 2, 4, 6, 10, 20)
                .filter(step -> Math.max(width(), depth()) / step <= mostParts)
                .findFirst()
                .orElse(40);
    }

    List<Integer> eastings(int step) {
        return multiples(step, west, east);
    }

    List<Integer> northings(int step) {
        return multiples(step, south, north);
    }

    private static List<Integer> multiples(int step, double from, double to) {
        return IntStream.rangeClosed((int) Math.ceil(from / step), (int) Math.floor(to / step))
                .mapToObj(count -> count * step)
                .toList();
    }
}
