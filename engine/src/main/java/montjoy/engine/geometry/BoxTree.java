package montjoy.engine.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A spatial index of things that never move: a tree of bounding boxes. It may offer things that are not near, but never
 * leaves out one that is. Unlike JTS's trees it can be asked about a line, which on a slant meets far less than its box.
 */
final class BoxTree<T> {
    /** So that rounding cannot hide something that is exactly at the margin. */
    private static final double SLACK = 1e-5;

    /** So few are quicker tried in turn than halved again. */
    private static final int FEW = 12;

    private static final Box[] NONE = {};

    /** A box, by its middle and half its size. {@code item} is the first that it holds, and the only one if it has no parts. */
    private static final class Box {
        final double x;
        final double y;
        final double halfWidth;
        final double halfDepth;
        final int item;
        /** In the order of their items. */
        final Box[] parts;

        Box(Point southWest, Point northEast, int item, Box[] parts) {
            halfWidth = (northEast.x() - southWest.x()) / 2;
            halfDepth = (northEast.y() - southWest.y()) / 2;
            x = southWest.x() + halfWidth;
            y = southWest.y() + halfDepth;
            this.item = item;
            this.parts = parts;
        }

        boolean near(Point from, Point to, double margin) {
            double dx = (to.x() - from.x()) / 2;
            double east = x - (from.x() + dx);
            double wide = halfWidth + margin + SLACK;
            if (Math.abs(east) > wide + Math.abs(dx)) {
                return false;
            }
            double dy = (to.y() - from.y()) / 2;
            double north = y - (from.y() + dy);
            double deep = halfDepth + margin + SLACK;
            return Math.abs(north) <= deep + Math.abs(dy)
                    && Math.abs(east * dy - north * dx) <= wide * Math.abs(dy) + deep * Math.abs(dx);
        }
    }

    private final List<T> items;
    private final Box[] top;

    private BoxTree(List<T> items, Function<T, Point> southWest, Function<T, Point> northEast) {
        this.items = items;
        Box[] leaves = new Box[items.size()];
        Arrays.setAll(leaves, i -> new Box(southWest.apply(items.get(i)), northEast.apply(items.get(i)), i, NONE));
        top = divided(leaves);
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
        return any(top, from, to, margin, test);
    }

    private boolean any(Box[] boxes, Point from, Point to, double margin, Predicate<T> test) {
        for (Box box : boxes) {
            if (box.near(from, to, margin)
                    && (box.parts.length == 0
                            ? test.test(items.get(box.item))
                            : any(box.parts, from, to, margin, test))) {
                return true;
            }
        }
        return false;
    }

    /** The first in the order given that is at the point and passes the test. */
    @Nullable
    T first(Point point, Predicate<T> test) {
        int place = first(top, point, test, items.size());
        return place == items.size() ? null : items.get(place);
    }

    private int first(Box[] boxes, Point point, Predicate<T> test, int toBeat) {
        int first = toBeat;
        for (Box box : boxes) {
            if (box.item < first && box.near(point, point, 0)) {
                first = box.parts.length > 0
                        ? first(box.parts, point, test, first)
                        : test.test(items.get(box.item)) ? box.item : first;
            }
        }
        return first;
    }

    /** What may be within the margin of the line, in the order given, so that no result depends on the tree's shape. The list is the caller's to change. */
    List<T> near(Point from, Point to, double margin) {
        List<T> near = new ArrayList<>();
        if (items.size() <= FEW) {
            for (Box box : top) {
                if (box.near(from, to, margin)) {
                    near.add(items.get(box.item));
                }
            }
        } else {
            BitSet places = places(from, to, margin);
            for (int place = places.nextSetBit(0); place >= 0; place = places.nextSetBit(place + 1)) {
                near.add(items.get(place));
            }
        }
        return near;
    }

    /** The same, as places in {@link #all}. */
    BitSet places(Point from, Point to, double margin) {
        BitSet places = new BitSet();
        collect(top, from, to, margin, places);
        return places;
    }

    private static void collect(Box[] boxes, Point from, Point to, double margin, BitSet places) {
        for (Box box : boxes) {
            if (!box.near(from, to, margin)) {
                continue;
            }
            if (box.parts.length == 0) {
                places.set(box.item);
            } else {
                collect(box.parts, from, to, margin, places);
            }
        }
    }

    /** The leaves themselves, or a box round each half of them. */
    private static Box[] divided(Box[] leaves) {
        Box[] parts = leaves;
        if (leaves.length > FEW) {
            boolean wide = spread(leaves, box -> box.x) > spread(leaves, box -> box.y);
            Arrays.sort(leaves, Comparator.comparingDouble(box -> wide ? box.x : box.y));
            parts = new Box[] {
                round(Arrays.copyOf(leaves, leaves.length / 2)),
                round(Arrays.copyOfRange(leaves, leaves.length / 2, leaves.length))
            };
        }
        Arrays.sort(parts, Comparator.comparingInt(box -> box.item));
        return parts;
    }

    private static double spread(Box[] boxes, ToDoubleFunction<Box> place) {
        DoubleSummaryStatistics places = Arrays.stream(boxes).mapToDouble(place).summaryStatistics();
        return places.getMax() - places.getMin();
    }

    private static Box round(Box[] leaves) {
        Box[] parts = divided(leaves);
        Point southWest = new Point(Double.MAX_VALUE, Double.MAX_VALUE);
        Point northEast = new Point(-Double.MAX_VALUE, -Double.MAX_VALUE);
        for (Box box : parts) {
            southWest = new Point(
                    Math.min(southWest.x(), box.x - box.halfWidth), Math.min(southWest.y(), box.y - box.halfDepth));
            northEast = new Point(
                    Math.max(northEast.x(), box.x + box.halfWidth), Math.max(northEast.y(), box.y + box.halfDepth));
        }
        return new Box(southWest, northEast, parts[0].item, parts);
    }
}
