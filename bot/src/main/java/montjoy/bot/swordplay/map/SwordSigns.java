package montjoy.bot.swordplay.map;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Path2D;
import montjoy.bot.draw.Icon;
import montjoy.bot.draw.MapFont;
import montjoy.bot.draw.MapStyle;
import montjoy.bot.draw.SideStyle;
import montjoy.engine.swordplay.tables.Morale;

/** The signs for a swordsman's state, which the map and its key share. */
final class SwordSigns {

    private SwordSigns() {}

    static void halo(Graphics2D g, Shape shape) {
        MapStyle.edged(g, shape, MapStyle.HIGHLIGHT, MapStyle.DARK, 2);
    }

    static void standing(Graphics2D g, SideStyle sideStyle, double x, double y, double radius) {
        Shape shape = sideStyle.shape(x, y, radius);
        MapStyle.shadow(g, shape, radius * 0.2);
        MapStyle.edged(g, shape, sideStyle.colour(), Color.WHITE, Math.min(2, radius / 8));
    }

    static void prone(Graphics2D g, SideStyle sideStyle, double x, double y, double radius) {
        Shape shape = sideStyle.shape(x, y, radius);
        MapStyle.edged(g, shape, Color.WHITE, Color.WHITE, radius * 0.25);
        MapStyle.dashes(g, shape, sideStyle.colour(), radius * 0.2, (float) radius * 0.5f, (float) radius * 0.2f);
    }

    static void clash(Graphics2D g, double x, double y, double radius) {
        MapStyle.edged(g, MapStyle.disc(x, y, radius), MapStyle.DARK, Color.WHITE, 1.5);
        Icon.CROSSED_SWORDS.paint(g, x, y, 1.5 * radius, MapStyle.HIGHLIGHT);
    }

    static void drop(Graphics2D g, double x, double y, double size) {
        Path2D drop = new Path2D.Double();
        drop.moveTo(x, y - size * 1.3);
        drop.curveTo(x + size * 2.7, y + size * 1.7, x - size * 2.7, y + size * 1.7, x, y - size * 1.3);
        MapStyle.line(g, drop, Color.WHITE, size * 0.55);
        MapStyle.fill(g, drop, MapStyle.BLOOD);
    }

    static void shaken(Graphics2D g, double x, double y, double size, Morale morale) {
        MapStyle.edged(g, MapStyle.disc(x, y, size), MapStyle.DARK, Color.WHITE, 1.5);
        MapFont.BOLD.sized(size * 1.8).centre(g, morale == Morale.FLEE ? "!" : "?", x, y, MapStyle.HIGHLIGHT);
    }
}
