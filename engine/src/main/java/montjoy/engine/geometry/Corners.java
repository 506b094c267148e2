package montjoy.engine.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The turning points of the shortest ways round a footprint. */
final class Corners {
    /** Curves are walked as straight lines that turn by at most this many degrees at a time. */
    private static final double SHARPEST_TURN = 45;

    private static final List<Point> OCTAGON = arc(new Point(0, 0), new Bearing(0), 360, 1);

    static final int ROUND_A_BASE = OCTAGON.size();

    private Corners() {}

    /** Points just clear of the outline by {@code clearance}. Some may be inside other things. */
    static List<Point> round(Outline outline, double clearance) {
        List<Point> points = outline.points();
        double reach = outline.radius() + clearance;
        if (points.size() == 1) {
            Point centre = points.get(0);
            List<Point> ring = new ArrayList<>(OCTAGON);
            ring.replaceAll(unit -> new Point(centre.x() + unit.x() * reach, centre.y() + unit.y() * reach).rounded());
            return ring;
        }
        List<Point> corners = new ArrayList<>();
        for (int i = 0; i < points.size(); i++) {
            Point here = points.get(i);
            Bearing in = points.get((i + points.size() - 1) % points.size()).bearingTo(here);
            Bearing out = here.bearingTo(points.get((i + 1) % points.size()));
            double turn = in.angleTo(out);
            boolean clockwise = in.turned(turn).angleTo(out) < 0.1;
            Bearing start = clockwise ? in.turned(-90) : out.turned(90);
            arc(here, start, turn, reach).forEach(corner -> corners.add(corner.rounded()));
        }
        return corners;
    }

    /** The corners of a polygon drawn round the outside of an arc. */
    private static List<Point> arc(Point centre, Bearing start, double sweep, double radius) {
        int count = (int) Math.ceil(sweep / SHARPEST_TURN);
        double step = sweep / Math.max(1, count);
        double outside = radius / StrictMath.cos(StrictMath.toRadians(step / 2));
        return IntStream.range(0, count)
                .mapToObj(i -> centre.step(start.turned((i + 0.5) * step), outside))
                .toList();
    }
}
