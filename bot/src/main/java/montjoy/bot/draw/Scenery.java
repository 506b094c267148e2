package montjoy.bot.draw;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Outline;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.geometry.Terrain.Feature;

/** Paints a table's ground and terrain. */
public record Scenery(Graphics2D g, Viewport view) {
    static final List<Piece.Kind> BOTTOM_UP = List.of(
            Piece.Kind.AREA,
            Piece.Kind.COVER,
            Piece.Kind.IMPASSABLE,
            Piece.Kind.NARROWS,
            Piece.Kind.PLATFORM,
            Piece.Kind.STAIRS,
            Piece.Kind.WALL,
            Piece.Kind.OBSTACLE,
            Piece.Kind.SWING);
    private static final Color DAYLIGHT = new Color(0x48FFFFFF, true);
    private static final Color BRASS = new Color(0xD9A520);

    public void paint(Terrain table) {
        TerrainStyle.ground(table.layout().look()).cover(g, view.frame());
        for (Piece.Kind kind : BOTTOM_UP) {
            if (kind == Piece.Kind.STAIRS) {
                // The grid lies on the ground that figures stand on, and under everything else.
                MapBorder.grid(g, view);
            }
            table.all(kind).stream()
                    .sorted(Comparator.comparingDouble(feature -> height(feature.piece())))
                    .forEach(this::paint);
        }
    }

    /** Rings ground that a side must reach or hold. */
    public static void objective(Graphics2D g, Shape shape) {
        MapStyle.line(g, shape, Color.WHITE, 7);
        MapStyle.dashes(g, shape, MapStyle.OBJECTIVE, 7, 13, 6);
    }

    /** A piece as a map's key shows it, round the origin. */
    public static void swatch(Graphics2D g, Shape shape, Piece piece) {
        TerrainStyle look = TerrainStyle.of(piece);
        if (look == TerrainStyle.STAKES) {
            List.of(-9, 9).forEach(x -> MapStyle.line(g, MapStyle.cross(x, 0, 6), look.colour(), 3));
        } else if (piece.kind() == Piece.Kind.COVER) {
            cover(g, shape, look);
        } else {
            MapStyle.edged(g, shape, look.colour(), look.edge(), 2);
        }
    }

    /** Its edge is broken, as figures may walk in. */
    private static void cover(Graphics2D g, Shape shape, TerrainStyle look) {
        look.cover(g, shape);
        MapStyle.line(g, shape, MapStyle.mix(look.colour(), MapStyle.DARK, 0.2), 3);
        MapStyle.dashes(g, shape, look.edge(), 3, 9, 5);
    }

    private void paint(Feature feature) {
        Piece piece = feature.piece();
        Shape shape = view.shape(feature.outline());
        TerrainStyle look = TerrainStyle.of(piece);
        switch (piece.kind()) {
            case AREA -> {
                look.cover(g, shape);
                MapStyle.line(g, shape, MapStyle.mix(look.colour(), MapStyle.DARK, 0.25), 2);
            }
            case NARROWS -> passage(feature, shape, look);
            case PLATFORM -> platform(piece, shape, look);
            case STAIRS -> stairs(shape.getBounds2D(), requireNonNull(piece.up()), look);
            case COVER -> cover(g, shape, look);
            case WALL, IMPASSABLE, OBSTACLE -> {
                if (look == TerrainStyle.STAKES) {
                    stakes(feature.outline());
                } else {
                    solid(piece, shape, look);
                }
            }
            case SWING -> swing(feature.outline().points());
        }
    }

    private void solid(Piece piece, Shape shape, TerrainStyle look) {
        boolean wall = piece.kind() == Piece.Kind.WALL;
        if (look != TerrainStyle.WATER) {
            MapStyle.shadow(g, shape, view.scale() * (wall ? 0.18 : 0.1));
        }
        look.cover(g, shape);
        new TerrainDetail(g, look, shape, view.scale()).paint();
        MapStyle.line(g, shape, look.edge(), wall ? 3 : 2);
    }

    /** Crossed poles along a line, or round any other shape. */
    private void stakes(Outline outline) {
        List<Point2D> run =
                new ArrayList<>(outline.points().stream().map(view::at).toList());
        if (run.size() > 2) {
            run.add(run.get(0));
        }
        double arm = Math.max(4, view.scale() * 0.17);
        for (Point2D at : new Arrow(run).every(2.7 * arm)) {
            if (MapStyle.grown(view.frame(), arm).contains(at)) {
                MapStyle.line(g, MapStyle.cross(at.getX(), at.getY(), arm), TerrainStyle.STAKES.colour(), arm / 2);
            }
        }
    }

    private void passage(Feature feature, Shape shape, TerrainStyle look) {
        look.cover(g, shape);
        MapStyle.fill(g, shape, DAYLIGHT);
        MapStyle.dashes(g, shape, look.edge(), 2.5, 7, 5);
        for (Point corner : feature.outline().points()) {
            Shape post = MapStyle.disc(view.x(corner.x()), view.y(corner.y()), view.scale() * 0.15);
            MapStyle.edged(g, post, TerrainStyle.TABLE.colour(), MapStyle.DARK, 1.5);
        }
    }

    private void platform(Piece piece, Shape shape, TerrainStyle look) {
        MapStyle.shadow(g, shape, view.scale() * Math.min(0.6, 0.15 + 0.17 * height(piece)));
        look.cover(g, shape);
        MapStyle.fill(g, shape, DAYLIGHT);
        // Hachures, as a surveyor marks a drop.
        MapStyle.dashes(g, shape, look.edge(), Math.min(14, view.scale() * 0.35), 2, 8);
        MapStyle.line(g, shape, look.edge(), 4);
    }

    private void stairs(Rectangle2D box, Compass up, TerrainStyle look) {
        boolean northSouth = up == Compass.NORTH || up == Compass.SOUTH;
        double run = northSouth ? box.getHeight() : box.getWidth();
        int steps = (int) Math.max(3, Math.min(24, run / view.scale() * 2.5));
        MapStyle.shadow(g, box, view.scale() * 0.15);
        for (int i = 0; i < steps; i++) {
            Rectangle2D tread = northSouth
                    ? new Rectangle2D.Double(box.getX(), box.getY() + i * run / steps, box.getWidth(), run / steps)
                    : new Rectangle2D.Double(box.getX() + i * run / steps, box.getY(), run / steps, box.getHeight());
            int belowTop = up == Compass.NORTH || up == Compass.WEST ? i : steps - 1 - i;
            Color lit = MapStyle.mix(look.colour(), Color.WHITE, 0.4);
            MapStyle.edged(g, tread, MapStyle.mix(lit, MapStyle.DARK, 0.35 * belowTop / steps), look.edge(), 1.5);
        }
        MapStyle.line(g, box, look.edge(), 2.5);
        Shape way = MapStyle.chevron(box.getCenterX(), box.getCenterY(), view.scale() * 0.35, up);
        MapStyle.line(g, way, MapStyle.PAPER, 8);
        MapStyle.line(g, way, MapStyle.DARK, 4);
    }

    private void swing(List<Point> ends) {
        Point2D grasp = view.at(ends.get(0));
        Point2D landing = view.at(ends.get(1));
        double radius = Math.max(6, view.scale() * 0.42);
        MapStyle.dashes(g, MapStyle.disc(landing.getX(), landing.getY(), radius), MapStyle.FADED, 2.5, 5, 4);
        new Arrow(List.of(grasp, landing)).rope(g, BRASS);
        Shape hoop = MapStyle.disc(grasp.getX(), grasp.getY(), radius);
        MapStyle.line(g, hoop, MapStyle.DARK, 7);
        MapStyle.line(g, hoop, BRASS, 4);
        for (int candle = 0; candle < 6; candle++) {
            double x = grasp.getX() + radius * Math.cos(candle * Math.PI / 3);
            double y = grasp.getY() + radius * Math.sin(candle * Math.PI / 3);
            MapStyle.edged(g, MapStyle.disc(x, y, radius / 4), MapStyle.PAPER, MapStyle.DARK, 1.2);
        }
    }

    private static double height(Piece piece) {
        return requireNonNullElse(piece.height(), Inches.ZERO).value();
    }
}
