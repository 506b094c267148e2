package montjoy.bot.medieval.map;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import montjoy.bot.draw.MapStyle;
import montjoy.bot.draw.SideStyle;

/** The parts of a soldier's token, round the origin, which the map, its labels and its key share. */
final class BattleSigns {
    /** A radius below which fine detail only blurs a token. */
    static final double SMALL = 9;

    private static final Color HORSE = new Color(0x6B4020);
    private static final Color DIZZY = new Color(0x7FE8E0);

    private static final Shape STEED = steed();

    private BattleSigns() {}

    /** The side's shape, turned to a bearing. Returns the ink that shows on it. */
    static Color base(Graphics2D g, SideStyle sideStyle, TokenStatus plight, double radius, double degrees) {
        Shape shape = turned(sideStyle.shape(0, 0, radius * 0.94), 1, degrees);
        if (plight == TokenStatus.SOUND) {
            // On a small token a white rim would wash out the side's colour.
            Color rim = radius < SMALL ? MapStyle.mix(sideStyle.colour(), MapStyle.DARK, 0.5) : Color.WHITE;
            MapStyle.edged(g, shape, sideStyle.colour(), rim, Math.min(2, radius / 9));
            return Color.WHITE;
        }
        Color fill = switch (plight) {
            case LOOTING -> MapStyle.GOLD;
            case DAZED -> DIZZY;
            default -> Color.WHITE;
        };
        MapStyle.edged(g, shape, fill, sideStyle.colour(), radius / 5);
        return sideStyle.colour();
    }

    static Color ghost(Graphics2D g, SideStyle sideStyle, double radius, double degrees) {
        Shape shape = turned(sideStyle.shape(0, 0, radius * 0.9), 1, degrees);
        Color faint = MapStyle.mix(sideStyle.colour(), Color.WHITE, 0.3);
        MapStyle.fill(g, shape, MapStyle.mix(sideStyle.colour(), Color.WHITE, 0.78));
        MapStyle.dashes(g, shape, faint, radius / 6, (float) radius * 0.45f, (float) radius * 0.3f);
        return faint;
    }

    /** The point that shows which way a man on foot faces. */
    static void nose(Graphics2D g, double radius, double degrees, Color colour) {
        // The larger the token, the less it needs, and in a close-up a long one would hide a neighbour's id.
        double tip = Math.max(1.24, Math.min(1.75, 0.95 + 6 / radius));
        Shape nose = turned(MapStyle.polygon(0, -tip, 0.5, -0.86, -0.5, -0.86), radius, degrees);
        if (radius >= SMALL) {
            MapStyle.line(g, nose, Color.WHITE, Math.min(3, radius / 6));
        }
        MapStyle.fill(g, nose, colour);
    }

    /** Seen from above. Its head shows the facing. */
    static void horse(Graphics2D g, double radius, double degrees, boolean faint) {
        Shape shape = turned(STEED, radius, degrees);
        MapStyle.line(g, shape, Color.WHITE, Math.min(3, radius / 6));
        MapStyle.fill(g, shape, faint ? MapStyle.mix(HORSE, Color.WHITE, 0.6) : HORSE);
    }

    /** Seeing stars. */
    static void daze(Graphics2D g, double radius, Color ink) {
        for (int degrees = 0; degrees < 180; degrees += 60) {
            MapStyle.line(g, turned(MapStyle.trace(0, -0.55, 0, 0.55), radius, degrees), ink, radius / 5);
        }
    }

    static void crown(Graphics2D g, double radius) {
        Shape crown = MapStyle.polygon(-0.75, 0.6, -1, -0.55, -0.42, -0.05, 0, -0.8, 0.42, -0.05, 1, -0.55, 0.75, 0.6);
        MapStyle.edged(g, turned(crown, radius, 0), MapStyle.HIGHLIGHT, MapStyle.DARK, Math.max(1.5, radius / 7));
    }

    private static Shape steed() {
        Area steed = new Area(new RoundRectangle2D.Double(-0.5, -0.85, 1, 1.9, 0.9, 1));
        steed.add(new Area(new Ellipse2D.Double(-0.23, -1.6, 0.46, 1.1)));
        Shape ears = MapStyle.polygon(-0.42, -0.92, 0, -1.3, 0.42, -0.92);
        Shape tail = MapStyle.polygon(0, 0.9, 0.13, 1.25, 0, 1.45, -0.13, 1.25);
        steed.add(new Area(ears));
        steed.add(new Area(tail));
        return new Path2D.Double(steed);
    }

    private static Shape turned(Shape shape, double scale, double degrees) {
        AffineTransform turn = AffineTransform.getRotateInstance(Math.toRadians(degrees));
        turn.scale(scale, scale);
        return turn.createTransformedShape(shape);
    }
}
