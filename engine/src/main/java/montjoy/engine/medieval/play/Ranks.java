package montjoy.engine.medieval.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Soldier;

/** The places in a formation. */
public final class Ranks {
    /** Near enough to count as touching, with room for rounding. */
    static final double ELBOW = 0.01;

    private Ranks() {}

    /** Front rank first, each from left to right, with their mean at {@code centre}. */
    public static List<Point> places(int count, int files, Inches base, Point centre, Bearing facing) {
        double spacing = base.value() + ELBOW;
        List<Point> local = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int rank = i / files;
            // A short rear rank stands squarely behind the middle of the one in front, so that it touches.
            int indent = (files - Math.min(files, count - rank * files)) / 2;
            local.add(new Point((i % files + indent) * spacing, -rank * spacing));
        }
        Point mean = Point.mean(local);
        return local.stream()
                .map(it -> centre.step(facing.turned(90), it.x() - mean.x()).step(facing, it.y() - mean.y()))
                .toList();
    }

    /** The soldiers in the order that gives each a place near where he is: foremost first, each rank from left to right. */
    static List<Soldier> fallIn(List<Soldier> soldiers, Function<Soldier, Point> at, int files, Bearing facing) {
        Point ahead = new Point(0, 0).step(facing, 1);
        List<Soldier> order = new ArrayList<>(soldiers);
        order.sort(Comparator.comparingDouble(
                it -> -(at.apply(it).x() * ahead.x() + at.apply(it).y() * ahead.y())));

        for (int from = 0; from < order.size(); from += files) {
            order.subList(from, Math.min(order.size(), from + files))
                    .sort(Comparator.comparingDouble(
                            it -> at.apply(it).x() * ahead.y() - at.apply(it).y() * ahead.x()));
        }
        return order;
    }
}
