package montjoy.engine.medieval.play;

import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Outline;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Segment;
import montjoy.engine.geometry.Terrain;

/** A hedge, a row of stakes or a ditch, and how a group stands along it. */
public record Lining(Terrain.Feature piece) {
    /** A piece that runs within this many degrees of straight ahead has no side that is plainly ours. */
    private static final int END_ON = 30;

    public static boolean canBeLined(Terrain.Feature feature) {
        return feature.piece().kind() == Piece.Kind.OBSTACLE
                || (feature.piece().stopsRiders() && !feature.piece().solid());
    }

    /** The piece that orders know by that point, which is its middle. */
    public static Optional<Lining> at(Terrain table, Point point) {
        return table.along(new Segment(point, point)).stream()
                .filter(it -> canBeLined(it) && it.outline().centre().rounded().equals(point))
                .findFirst()
                .map(Lining::new);
    }

    /** With its front rank touching the piece (MA16), on its own army's side, or else on the side of {@code from}. */
    Formation formation(ActiveGroup group, Point from) {
        Outline outline = piece.outline();
        Point middle = outline.centre();
        Bearing forward = group.army().forward();
        Segment longest = Collections.max(outline.edges(), Comparator.comparingDouble(Segment::length));
        Bearing across = longest.length() == 0
                ? forward
                : longest.from().bearingTo(longest.to()).turned(90);
        boolean endOn = Math.abs(across.angleTo(forward) - 90) < END_ON;
        Bearing facing =
                (endOn ? middle.along(across, from) < 0 : across.angleTo(forward) < 90) ? across : across.turned(180);
        double radius = group.base().value() / 2;
        double back = 0;
        while (outline.nearerThan(radius + Ranks.ELBOW, middle.step(facing, -back))) {
            back += Ranks.ELBOW;
        }
        Formation line = new Formation(middle, facing, Math.max(1, (int)
                ((longest.length() + 2 * outline.radius()) / (2 * radius))));
        return line.at(middle.step(facing, -back - line.extent(group, facing) + radius));
    }
}
