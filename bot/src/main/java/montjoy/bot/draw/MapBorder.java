package montjoy.bot.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Layout;

/** What surrounds the table: its walled and open edges, and the inch marks. */
public final class MapBorder {
    /** The room that they need outside the frame, to the west and south, where the inches are numbered. */
    static final int BREADTH = 44;

    /** The same to the north and east. */
    static final int RIM = 12;

    private static final int WALL = 9;
    private static final int MOST_NUMBERS = 12;
    private static final Color STONE = new Color(0x4A423A);
    private static final Color GRID = new Color(0x50302418, true);
    private static final MapFont NUMBERS = MapFont.BOLD.sized(24);

    private MapBorder() {}

    /** Small crosses carry the numbered inches across the table without hiding it. */
    static void grid(Graphics2D g, Viewport view) {
        int step = view.window().step(MOST_NUMBERS);
        g.setColor(GRID);
        for (int east : view.window().eastings(step)) {
            for (int north : view.window().northings(step)) {
                int x = (int) Math.round(view.x(east));
                int y = (int) Math.round(view.y(north));
                g.fillRect(x - 5, y - 1, 10, 2);
                g.fillRect(x - 1, y - 5, 2, 10);
            }
        }
    }

    static void paint(Graphics2D g, Viewport view, Layout table) {
        Rectangle2D frame = view.frame();
        MapStyle.line(g, frame, MapStyle.FADED, 1.5);
        for (Compass edge : List.of(Compass.NORTH, Compass.EAST, Compass.SOUTH, Compass.WEST)) {
            boolean real = view.window().reaches(edge, table);
            boolean walled = real && !table.openEdges().contains(edge);
            if (walled) {
                MapStyle.fill(g, band(frame, edge), STONE);
            }
            marks(g, view, edge, walled ? MapStyle.PAPER : MapStyle.DARK, real && !walled);
        }
    }

    /** For the key, if one is in view. */
    public static Optional<Legend.Entry> openEdge(Window window, Layout table) {
        return table.openEdges().stream()
                .filter(edge -> window.reaches(edge, table))
                .findFirst()
                .map(edge -> Legend.entry("open edge", g -> wayOut(g, 8, 0, edge)));
    }

    private static void wayOut(Graphics2D g, double x, double y, Compass edge) {
        MapStyle.line(g, MapStyle.chevron(x, y, 7, edge), MapStyle.OBJECTIVE, 3);
    }

    private static void marks(Graphics2D g, Viewport view, Compass edge, Color ink, boolean open) {
        Window window = view.window();
        int numbered = window.step(MOST_NUMBERS);
        int step = numbered <= 6 ? 1 : numbered / 2;
        for (int inch : level(edge) ? window.eastings(step) : window.northings(step)) {
            boolean major = inch % numbered == 0;
            Point2D tip = outside(view, edge, inch, major ? WALL : 5);
            MapStyle.line(g, new Line2D.Double(outside(view, edge, inch, 1), tip), ink, major ? 2.5 : 1.5);
            if (major && (edge == Compass.WEST || edge == Compass.SOUTH)) {
                Point2D at = outside(view, edge, inch, level(edge) ? 23 : 27);
                MapFont face = inch < 100 ? NUMBERS : NUMBERS.sized(17);
                face.centre(g, Integer.toString(inch), at.getX(), at.getY(), MapStyle.FADED);
                double between = inch + numbered / 2.0;
                if (open && between < (level(edge) ? window.east() : window.north())) {
                    Point2D gap = outside(view, edge, between, 17);
                    wayOut(g, gap.getX(), gap.getY(), edge);
                }
            }
        }
    }

    private static boolean level(Compass edge) {
        return edge == Compass.NORTH || edge == Compass.SOUTH;
    }

    private static Point2D outside(Viewport view, Compass edge, double inch, double pixels) {
        Rectangle2D frame = view.frame();
        return switch (edge) {
            case NORTH -> new Point2D.Double(view.x(inch), frame.getMinY() - pixels);
            case SOUTH -> new Point2D.Double(view.x(inch), frame.getMaxY() + pixels);
            case EAST -> new Point2D.Double(frame.getMaxX() + pixels, view.y(inch));
            default -> new Point2D.Double(frame.getMinX() - pixels, view.y(inch));
        };
    }

    private static Rectangle2D band(Rectangle2D frame, Compass edge) {
        Rectangle2D outer = MapStyle.grown(frame, WALL);
        double x = edge == Compass.EAST ? frame.getMaxX() : outer.getX();
        double y = edge == Compass.SOUTH ? frame.getMaxY() : outer.getY();
        return new Rectangle2D.Double(
                x, y, level(edge) ? outer.getWidth() : WALL, level(edge) ? WALL : outer.getHeight());
    }
}
