package montjoy.engine.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A spatial index of things that never move: a tree of bounding boxes. It may offer things that are not near, but never
 * leaves out one that is. Unlike JTS's trees it can be asked about a line, which on a slant meets far less than its box.
 */
final class BoxTree<T> {
    /** So that rounding cannot hide something that is exactly at the margin. */
    private static final double SLACK = 1e-5;

    /** A box, by its middle and half its size. {@code item} is the first that it holds, and the only one if it has no halves. */
    private record Box(
            double x,
            double y,
            double halfWidth,
            double halfDepth,
            int item,
            @Nullable Box low,
            @Nullable Box high) {

        static Box of(Point southWest, Point northEast, int item, @Nullable Box low, @Nullable Box high) {
            double halfWidth = (northEast.x() - southWest.x()) / 2;
            double halfDepth = (northEast.y() - southWest.y()) / 2;
            return new Box(southWest.x() + halfWidth, southWest.y() + halfDepth, halfWidth, halfDepth, item, low, high);
        }
    }

    /** A line, by its middle and half its run, and how near to it counts. */
    private record Probe(double x, double y, double dx, double dy, double margin) {

        static Probe of(Point from, Point to, double margin) {
            double dx = (to.x() - from.x()) / 2;
            double dy = (to.y() - from.y()) / 2;
            return new Probe(from.x() + dx, from.y() + dy, dx, dy, margin + SLACK);
        }

        <T> boolean any(Box box, List<T> items, Predicate<T> test) {
            if (misses(box)) {
                return false;
            }
            return (box.low == null || box.high == null)
                    ? test.test(items.get(box.item))
                    : any(box.low, items, test) || any(box.high, items, test);
        }

        void collect(Box box, BitSet places) {
            if (misses(box)) {
                return;
            }
            if (box.low == null || box.high == null) {
                places.set(box.item);
            } else {
                collect(box.low, places);
                collect(box.high, places);
            }
        }

        private boolean misses(Box box) {
            double east = box.x - x;
            double north = box.y - y;
            double wide = box.halfWidth + margin;
            double deep = box.halfDepth + margin;
            return Math.abs(east) > wide + Math.abs(dx)
                    || Math.abs(north) > deep + Math.abs(dy)
                    || Math.abs(east * dy - north * dx) > wide * Math.abs(dy) + deep * Math.abs(dx);
        }
    }

    private final List<T> items;
    private final @Nullable Box root;

    private BoxTree(List<T> items, Function<T, Point> southWest, Function<T, Point> northEast) {
        this.items = items;
        Box[] leaves = new Box[items.size()];
        Arrays.setAll(leaves, i -> Box.of(southWest.apply(items.get(i)), northEast.apply(items.get(i)), i, null, null));
        root = leaves.length == 0 ? null : join(leaves, 0, leaves.length);
    }

    static <T> BoxTree<T> of(List<T> items, Function<T, Outline> outline) {
        return new BoxTree<>(items, outline.andThen(Outline::southWest), outline.andThen(Outline::northEast));
    }

    static BoxTree<Point> ofPoints(List<Point> points) {
        return new BoxTree<>(points, point -> point, point -> point);
    }

    List<T> all() {
        return items;
    }

    /** Whether anything within the margin of the line passes the test. */
    boolean any(Point from, Point to, double margin, Predicate<T> test) {
        return root != null && Probe.of(from, to, margin).any(root, items, test);
    }

    /** The first in the order given that is at the point and passes the test. */
    @Nullable
    T first(Point point, Predicate<T> test) {
        int none = items.size();
        int place = root == null ? none : first(root, point, test, none);
        return place == none ? null : items.get(place);
    }

    private int first(Box box, Point point, Predicate<T> test, int toBeat) {
        if (box.item >= toBeat
                || Math.abs(box.x - point.x()) > box.halfWidth + SLACK
                || Math.abs(box.y - point.y()) > box.halfDepth + SLACK) {
            return toBeat;
        }
        if (box.low == null || box.high == null) {
            return test.test(items.get(box.item)) ? box.item : toBeat;
        }
        return box.low.item < box.high.item
                ? first(box.high, point, test, first(box.low, point, test, toBeat))
                : first(box.low, point, test, first(box.high, point, test, toBeat));
    }

    /** What may be within the margin of the line, in the order given, so that no result depends on the tree's shape. The list is the caller's to change. */
    List<T> near(Point from, Point to, double margin) {
        BitSet places = places(from, to, margin);
        List<T> near = new ArrayList<>();
        for (int place = places.nextSetBit(0); place >= 0; place = places.nextSetBit(place + 1)) {
            near.add(items.get(place));
        }
        return near;
    }

    /** The same, as places in {@link #all}. */
    BitSet places(Point from, Point to, double margin) {
        BitSet places = new BitSet();
        if (root != null) {
            Probe.of(from, to, margin).collect(root, places);
        }
        return places;
    }

    private static Box join(Box[] leaves, int from, int to) {
        if (to - from == 1) {
            return leaves[from];
        }
        Point southWest = new Point(Double.MAX_VALUE, Double.MAX_VALUE);
        Point northEast = new Point(-Double.MAX_VALUE, -Double.MAX_VALUE);
        for (int i = from; i < to; i++) {
            Box box = leaves[i];
            southWest = new Point(Math.min(southWest.x(), box.x), Math.min(southWest.y(), box.y));
            northEast = new Point(Math.max(northEast.x(), box.x), Math.max(northEast.y(), box.y));
        }
        boolean wide = northEast.x() - southWest.x() > northEast.y() - southWest.y();
        Arrays.sort(leaves, from, to, Comparator.comparingDouble(wide ? Box::x : Box::y));
        Box low = join(leaves, from, (from + to) / 2);
        Box high = join(leaves, (from + to) / 2, to);
        return Box.of(
                new Point(
                        Math.min(low.x - low.halfWidth, high.x - high.halfWidth),
                        Math.min(low.y - low.halfDepth, high.y - high.halfDepth)),
                new Point(
                        Math.max(low.x + low.halfWidth, high.x + high.halfWidth),
                        Math.max(low.y + low.halfDepth, high.y + high.halfDepth)),
                Math.min(low.item, high.item),
                low,
                high);
    }
}
