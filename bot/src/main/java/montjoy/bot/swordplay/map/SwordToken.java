package montjoy.bot.swordplay.map;

import static java.util.Objects.requireNonNull;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.draw.CasualtySigns;
import montjoy.bot.draw.Icon;
import montjoy.bot.draw.Label;
import montjoy.bot.draw.Labels;
import montjoy.bot.draw.MapFont;
import montjoy.bot.draw.MapStyle;
import montjoy.bot.draw.SideStyle;
import montjoy.engine.swordplay.model.Fighter;

/**
 * A figure as it is drawn, in pixels. Its state shows on the token itself, as a crush may leave no room for a label.
 *
 * @param clearSide the angle at which its badges cannot be taken for a neighbour's
 */
record SwordToken(
        Fighter fighter, SideStyle sideStyle, boolean awaited, double x, double y, double radius, double clearSide) {
    private static final MapFont NAME = MapFont.BOLD.sized(32);
    private static final double WIDEST_NAME = 210;
    private static final double NARROWEST_LABEL = 120;
    private static final int MOST_DROPS = 5;

    Rectangle2D box() {
        double side = 2 * radius + (awaited ? 12 : 4);
        Rectangle2D box = Labels.box(x, y, side, side);
        badges().forEach(at -> box.add(Labels.box(at.getX(), at.getY(), 2 * badgeSize(), 2.6 * badgeSize())));
        return box;
    }

    /** What to write beside it, fullest first. A name is enough to give an order by, so the id stands in only for one that cannot be shown. */
    List<Label> wordings() {
        MapFont small = NAME.sized(25);
        String id = fighter.id().text();
        if (!fighter.inAction()) {
            return List.of(Label.onGround(small.fit(fighter.name(), id, WIDEST_NAME), small, CasualtySigns.SLATE));
        }
        return Stream.of(Map.entry(NAME, WIDEST_NAME), Map.entry(small, NARROWEST_LABEL))
                .map(it -> {
                    String name = it.getKey().fit(fighter.name(), id, it.getValue());
                    return awaited
                            ? new Label(name, "", it.getKey(), MapStyle.DARK, MapStyle.HIGHLIGHT)
                            : Label.onGround(name, it.getKey(), sideStyle.colour());
                })
                .toList();
    }

    void paintHalo(Graphics2D g) {
        if (awaited) {
            SwordSigns.halo(g, sideStyle.shape(x, y, radius + 8));
        }
    }

    void paint(Graphics2D g) {
        if (!fighter.inAction()) {
            CasualtySigns.dead(g, sideStyle, x, y, radius);
            return;
        }
        if (fighter.prone()) {
            SwordSigns.prone(g, sideStyle, x, y, radius);
        } else {
            SwordSigns.standing(g, sideStyle, x, y, radius);
        }
        MapStyle.at(g, x, y, there -> {
            there.rotate(fighter.prone() ? -Math.PI / 2 : 0);
            Icon.FENCER.paint(there, 0, 0, radius * 1.55, fighter.prone() ? sideStyle.colour() : Color.WHITE);
        });
    }

    /** Drawn after every token, so that no neighbour hides them. */
    void paintBadges(Graphics2D g) {
        List<Point2D> badges = badges();
        for (int i = 0; i < badges.size(); i++) {
            Point2D at = badges.get(i);
            if (i < drops()) {
                SwordSigns.drop(g, at.getX(), at.getY(), badgeSize());
            } else {
                SwordSigns.shaken(g, at.getX(), at.getY(), badgeSize() * 1.25, requireNonNull(fighter.morale()));
            }
        }
    }

    /** Where its wounds go, and then any failed test of morale. */
    private List<Point2D> badges() {
        boolean shaken = fighter.morale() != null && fighter.morale().shrinks();
        int count = fighter.inAction() ? drops() + (shaken ? 1 : 0) : 0;
        return IntStream.range(0, count)
                .mapToDouble(i -> clearSide + (i - (count - 1) / 2.0) * 0.95)
                .<Point2D>mapToObj(angle ->
                        new Point2D.Double(x + 0.78 * radius * Math.cos(angle), y + 0.78 * radius * Math.sin(angle)))
                .toList();
    }

    private int drops() {
        return Math.min(MOST_DROPS, fighter.wounds());
    }

    private double badgeSize() {
        return Math.max(4, Math.min(14, radius * 0.36));
    }
}
