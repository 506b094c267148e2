package montjoy.bot.medieval.map;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import montjoy.bot.draw.CasualtySigns;
import montjoy.bot.draw.Icon;
import montjoy.bot.draw.Labels;
import montjoy.bot.draw.MapFont;
import montjoy.bot.draw.MapStyle;
import montjoy.bot.draw.SideStyle;
import montjoy.bot.draw.Viewport;

/** A soldier as he is drawn, in pixels. A {@code ghost} is where he is ordered to be. */
record BattleToken(PlacedSoldier stand, SideStyle sideStyle, Icon icon, boolean ghost, Point2D at, double radius) {
    /** On a very large table a base drawn to scale could not be seen. */
    private static final double LEAST_RADIUS = 2.5;

    private static final double SMALLEST_EMBLEM = 7;

    /** A rider's share of his base, which leaves the horse showing. */
    private static final double RIDER = 0.64;

    static BattleToken of(BattleScene scene, Viewport view, PlacedSoldier stand, boolean ghost) {
        double radius = scene.battle().terms().base(stand.soldier()).value() / 2 * view.scale();
        return new BattleToken(
                stand,
                scene.sideStyle(stand.soldier().side()),
                Emblem.of(scene.battle().terms(), stand.soldier()),
                ghost,
                view.at(stand.at()),
                Math.max(LEAST_RADIUS, radius));
    }

    boolean standing() {
        return stand.soldier().standing();
    }

    boolean crowned() {
        return stand.soldier().general() && standing() && !ghost;
    }

    Rectangle2D box() {
        Rectangle2D box = Labels.box(at.getX(), at.getY(), 2.5 * radius, 2.5 * radius);
        if (crowned()) {
            box.add(Labels.box(at.getX(), crownY(), 2 * crownSize(), 1.6 * crownSize()));
        }
        return box;
    }

    /** Painted before every token, so as to hide nobody: a horse, or the nose of a token too small to bear another's. */
    void paintBelow(Graphics2D g) {
        if (standing() && stand.soldier().mounted()) {
            MapStyle.at(g, at.getX(), at.getY(), there -> BattleSigns.horse(there, radius, degrees(), ghost));
        } else if (radius < BattleSigns.SMALL) {
            nose(g);
        }
    }

    /** Painted after every token, as it is in a press that facing matters most. */
    void paintAbove(Graphics2D g) {
        if (!stand.soldier().mounted() && radius >= BattleSigns.SMALL) {
            nose(g);
        }
    }

    void paint(Graphics2D g, boolean withId) {
        switch (stand.plight()) {
            case DEAD ->
                CasualtySigns.dead(
                        g,
                        sideStyle,
                        at.getX(),
                        at.getY(),
                        radius * (stand.soldier().mounted() ? 0.6 : 0.8));
            case UNCONSCIOUS -> CasualtySigns.unconscious(g, sideStyle, at.getX(), at.getY(), man());
            default -> MapStyle.at(g, at.getX(), at.getY(), there -> upright(there, withId));
        }
    }

    void paintCrown(Graphics2D g) {
        if (crowned()) {
            MapStyle.at(g, at.getX(), crownY(), there -> BattleSigns.crown(there, crownSize()));
        }
    }

    private void nose(Graphics2D g) {
        if (standing()) {
            Color colour = ghost ? MapStyle.mix(sideStyle.colour(), Color.WHITE, 0.4) : MapStyle.DARK;
            MapStyle.at(g, at.getX(), at.getY(), there -> BattleSigns.nose(there, radius, degrees(), colour));
        }
    }

    private void upright(Graphics2D g, boolean withId) {
        double size = man();
        Color ink = ghost
                ? BattleSigns.ghost(g, sideStyle, size, degrees())
                : BattleSigns.base(g, sideStyle, stand.plight(), size, degrees());
        if (withId) {
            String id = stand.soldier().id().text();
            MapFont face = MapFont.BOLD.sized(size * 0.95);
            face.sized(face.size() * Math.min(1, size * 1.6 / face.width(id))).centre(g, id, 0, size * 0.24, ink);
            g.translate(0, -size * 0.5);
            size *= 0.46;
        }
        if (stand.plight() == TokenStatus.DAZED) {
            BattleSigns.daze(g, size, ink);
        } else if (size >= SMALLEST_EMBLEM) {
            icon.paint(g, 0, 0, size * 1.5, ink);
        }
    }

    private double man() {
        return stand.soldier().mounted() ? radius * RIDER : radius;
    }

    private double degrees() {
        return stand.pose().facing().degrees();
    }

    private double crownSize() {
        return Math.max(15, Math.min(20, man() * 0.9));
    }

    /** Behind him, where it hides neither his facing nor his enemy. */
    private double crownY() {
        double off = man() * 0.8 + crownSize() * 0.6;
        return at.getY() + (Math.cos(Math.toRadians(degrees())) > 0.3 ? off + crownSize() * 0.2 : -off);
    }
}
