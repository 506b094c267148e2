package montjoy.bot.draw;

import static java.util.Objects.requireNonNull;

import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import montjoy.engine.geometry.Outline;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.geometry.Terrain.Feature;
import montjoy.engine.text.Names;

/** Labels a table's landmarks, and the heights of its platforms. */
public record PlaceNames(Viewport view, Labels labels) {
    private static final MapFont PLACE = MapFont.SERIF.sized(25);
    private static final MapFont GOAL = MapFont.BOLD.sized(31);
    private static final double WIDEST = 250;

    /** Asks later labels to keep off the smaller pieces. */
    public void spare(Terrain table) {
        for (Feature feature : table.features()) {
            if (isDetail(feature.piece())) {
                labels.tryNotToCover(view.shape(feature.outline()).getBounds2D());
            }
        }
    }

    public void place(Terrain table, List<Feature> objectives) {
        objectives.forEach(feature -> place(feature, true));
        table.features().stream()
                .filter(feature -> !objectives.contains(feature))
                .forEach(feature -> place(feature, false));
    }

    private static boolean isDetail(Piece piece) {
        return piece.kind() != Piece.Kind.AREA
                && piece.kind() != Piece.Kind.COVER
                && piece.kind() != Piece.Kind.PLATFORM;
    }

    private void place(Feature feature, boolean objective) {
        Piece piece = feature.piece();
        String name = piece.name() == null
                ? ""
                : (objective ? GOAL : PLACE).fit(piece.name(), Names.word(TerrainStyle.of(piece)), WIDEST);
        String text = (piece.kind() == Piece.Kind.PLATFORM
                                && requireNonNull(piece.height()).value() >= 1
                        ? name + " ↑" + piece.height() + "″"
                        : name)
                .strip();
        Shape shape = view.shape(feature.outline());
        Rectangle2D seen = view.seen(shape);
        if (text.isEmpty() || !shape.intersects(MapStyle.grown(view.frame(), -8))) {
            return;
        }
        Label label = objective
                ? Label.onGround("★ " + text, GOAL, MapStyle.OBJECTIVE)
                : Label.onGround(text, PLACE, MapStyle.FADED);
        // A name would hide a small thing, or the arrow that shows which way stairs climb.
        boolean small = !piece.standable() && Math.max(seen.getWidth(), seen.getHeight()) < 1.45 * label.width();
        boolean written = !small && piece.kind() != Piece.Kind.STAIRS && labels.on(shape, middleFirst(seen), label);
        // Beside the bounds of a great wood, a name may be far from any of its trees.
        boolean sprawling =
                piece.kind() == Piece.Kind.COVER && Math.max(seen.getWidth(), seen.getHeight()) > 2 * WIDEST;
        if (!written && !sprawling) {
            labels.beside(subject(feature, shape, seen), List.of(label));
        }
    }

    /** A swing is named where it is grasped, and a bent or slanting wall at a point on it, not by its bounds. */
    private Rectangle2D subject(Feature feature, Shape shape, Rectangle2D seen) {
        Outline outline = feature.outline();
        boolean swing = feature.piece().kind() == Piece.Kind.SWING;
        Point point = swing ? outline.points().get(0) : outline.centre();
        Rectangle2D core = Labels.box(seen.getCenterX(), seen.getCenterY(), seen.getWidth() / 2, seen.getHeight() / 2);
        if (!view.window().shows(point) || (!swing && shape.contains(core))) {
            return seen;
        }
        return Labels.box(view.x(point.x()), view.y(point.y()), view.scale(), view.scale());
    }

    public static List<Point2D> middleFirst(Rectangle2D box) {
        List<Point2D> points = new ArrayList<>();
        for (int column = -5; column <= 5; column++) {
            for (int row = -5; row <= 5; row++) {
                points.add(new Point2D.Double(
                        box.getCenterX() + column * box.getWidth() / 12,
                        box.getCenterY() + row * box.getHeight() / 12));
            }
        }
        points.sort(Comparator.comparingDouble(point -> point.distance(box.getCenterX(), box.getCenterY())));
        return points;
    }
}
