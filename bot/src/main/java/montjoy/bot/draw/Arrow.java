package montjoy.bot.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** An arrow along a path in pixels. Its kinds differ in line as well as in colour. */
public record Arrow(List<Point2D> path) {
    private static final double HEAD = 19;
    private static final double BOLD = 1.5;
    private static final Color SHOVE = new Color(0xFF9A1F);

    public Point2D tip() {
        return path.get(path.size() - 1);
    }

    public double length() {
        double length = 0;
        for (int i = 1; i < path.size(); i++) {
            length += path.get(i - 1).distance(path.get(i));
        }
        return length;
    }

    /** The same, but stopping short, so that a figure at its end does not hide the head. */
    public Arrow shortenedBy(double pixels) {
        return new Arrow(upTo(length() - pixels));
    }

    /** Points along it, for labels to keep off. */
    public List<Point2D> every(double pixels) {
        return IntStream.rangeClosed(0, (int) (length() / pixels))
                .mapToObj(i -> at(i * pixels))
                .toList();
    }

    /** Paints it half as heavy again, as a map needs to be read on a phone. */
    public void bold(Graphics2D g, BiConsumer<Arrow, Graphics2D> style) {
        MapStyle.at(g, 0, 0, there -> {
            there.scale(BOLD, BOLD);
            style.accept(
                    new Arrow(path.stream()
                            .<Point2D>map(it -> new Point2D.Double(it.getX() / BOLD, it.getY() / BOLD))
                            .toList()),
                    there);
        });
    }

    public void walk(Graphics2D g, Color colour) {
        Shape start = MapStyle.disc(path.get(0).getX(), path.get(0).getY(), 5.5);
        MapStyle.line(g, start, Color.WHITE, 4);
        cased(g, shaft(), colour, Color.WHITE);
        MapStyle.fill(g, start, colour);
    }

    public void push(Graphics2D g) {
        List<Point2D> zigzag = new ArrayList<>(List.of(path.get(0)));
        double straight = length() - HEAD;
        int side = 1;
        for (double along = 4; along < straight - 3; along += 8) {
            zigzag.add(beside(at(along), at(along + 1), 5 * side));
            side = -side;
        }
        zigzag.add(at(straight));
        cased(g, MapStyle.through(zigzag), SHOVE, MapStyle.DARK);
    }

    /** Broad and fiery, edged in the colour of those who make it. */
    public void charge(Graphics2D g, Color side) {
        Shape head = head(HEAD + 2, 0.6);
        Shape shaft = shaft();
        MapStyle.line(g, shaft, side, 11.5);
        MapStyle.line(g, head, side, 5);
        MapStyle.line(g, shaft, SHOVE, 6.5);
        MapStyle.fill(g, head, SHOVE);
    }

    /** Hollow and broken, as routers are white. */
    public void flight(Graphics2D g, Color side) {
        MapStyle.line(g, shaft(), side, 8);
        MapStyle.dashes(g, shaft(), Color.WHITE, 4.5, 9, 4);
        MapStyle.edged(g, head(HEAD, 0.55), Color.WHITE, side, 2.5);
    }

    public void volley(Graphics2D g, Color side) {
        Shape head = head(HEAD, 0.36);
        MapStyle.line(g, shaft(), MapStyle.PAPER, 6.5);
        MapStyle.line(g, head, MapStyle.PAPER, 3.5);
        MapStyle.dashes(g, shaft(), side, 4, 5, 5);
        MapStyle.fill(g, head, side);
    }

    /** A curve between the same ends. Two that answer each other bow apart. */
    public Arrow bowed() {
        Point2D from = path.get(0);
        List<Point2D> curve = new ArrayList<>();
        Arrow chord = new Arrow(List.of(from, tip()));
        for (int i = 0; i < 12; i++) {
            double share = i / 12.0;
            curve.add(beside(chord.at(share * chord.length()), tip(), 0.3 * chord.length() * share * (share - 1)));
        }
        curve.add(tip());
        return new Arrow(curve);
    }

    /** The same, but stopping at the last point that is not hidden. */
    public Arrow clearOf(Predicate<Point2D> hidden) {
        double along = length();
        while (along > 0 && hidden.test(at(along))) {
            along -= 3;
        }
        return new Arrow(upTo(along));
    }

    void rope(Graphics2D g, Color colour) {
        cased(g, shaft(), colour, MapStyle.DARK);
        MapStyle.dashes(g, shaft(), MapStyle.DARK, 4.5, 2, 6);
    }

    private Shape shaft() {
        return MapStyle.through(upTo(length() - HEAD));
    }

    private void cased(Graphics2D g, Shape shaft, Color colour, Color casing) {
        Shape head = head(HEAD, 0.55);
        MapStyle.line(g, shaft, casing, 8);
        MapStyle.line(g, head, casing, 3.5);
        MapStyle.line(g, shaft, colour, 4.5);
        MapStyle.fill(g, head, colour);
    }

    private Shape head(double length, double spread) {
        Point2D tip = tip();
        Point2D neck = at(length() - length);
        double half = neck.distance(tip) * spread;
        Path2D head = MapStyle.through(List.of(tip, beside(neck, tip, half), beside(neck, tip, -half)));
        head.closePath();
        return head;
    }

    private static Point2D beside(Point2D from, Point2D to, double pixels) {
        double angle = Math.atan2(to.getY() - from.getY(), to.getX() - from.getX());
        return new Point2D.Double(from.getX() - pixels * Math.sin(angle), from.getY() + pixels * Math.cos(angle));
    }

    private Point2D at(double along) {
        return new Arrow(upTo(along)).tip();
    }

    private List<Point2D> upTo(double along) {
        List<Point2D> part = new ArrayList<>(List.of(path.get(0)));
        double left = along;
        for (int i = 1; i < path.size() && left > 0; i++) {
            Point2D from = path.get(i - 1);
            Point2D to = path.get(i);
            double share = Math.min(1, left / from.distance(to));
            part.add(new Point2D.Double(
                    from.getX() + share * (to.getX() - from.getX()), from.getY() + share * (to.getY() - from.getY())));
            left -= from.distance(to);
        }
        return part;
    }
}
