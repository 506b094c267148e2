package montjoy.bot.swordplay.map;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.draw.Arrow;
import montjoy.bot.draw.Labels;
import montjoy.bot.draw.MapSheet;
import montjoy.bot.draw.MapStyle;
import montjoy.bot.draw.PlaceNames;
import montjoy.bot.draw.Scenery;
import montjoy.bot.draw.Scoreboard;
import montjoy.bot.draw.Viewport;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Point;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordSituation;

/** Lays out the picture of a fight, and paints it from the ground up. */
final class SwordDrawing {
    /** On a very large table a base drawn to scale could not be seen. */
    private static final double LEAST_RADIUS = 6;

    /** A token is drawn a little larger than its base, up to this many pixels, to be seen on a phone. */
    private static final double EASY_RADIUS = 30;

    private static final double SHORTEST_ARROW = 20;

    /** More would bury the table. A close-up names the rest. */
    private static final int MOST_LABELS = 30;

    private final SwordScene scene;
    private final Viewport view;
    private final double radius;
    private final List<SwordToken> tokens;

    SwordDrawing(SwordScene scene) {
        this.scene = scene;
        view = MapSheet.viewport(scene.window());
        double base = scene.fight().tables().base().value() / 2 * view.scale();
        radius = Math.max(LEAST_RADIUS, Math.max(base, Math.min(EASY_RADIUS, 1.35 * base)));
        // Bodies come first, to lie under the living.
        tokens = scene.inView().stream()
                .sorted(Comparator.comparing(Fighter::inAction))
                .map(this::token)
                .toList();
    }

    /** Only a map that was {@code asked} for has a title and a key. */
    byte[] png(List<Scoreboard.Tally> tallies, boolean asked) {
        return new MapSheet(
                        view,
                        scene.board().table().layout(),
                        scene.score(tallies),
                        asked ? scene.fight().terms().title() : "",
                        asked ? List.of(SwordLegend.signs(scene)) : List.of())
                .png(this::paint, null);
    }

    List<SwordToken> tokens() {
        return tokens;
    }

    Labels labels() {
        Labels labels = new Labels(view.frame());
        tokens.forEach(token -> labels.neverCover(token.box()));
        clashes().forEach(at -> labels.neverCover(Labels.box(at.getX(), at.getY(), radius, radius)));
        for (SwordTrail trail : scene.trails()) {
            labels.tryNotToCover(arrow(trail));
        }
        PlaceNames places = new PlaceNames(view, labels);
        places.spare(scene.board().table());
        // Whoever is to act chooses first, and then those in the thick of it, who have the fewest places for a label.
        Map<SwordToken, Long> neighbours = tokens.stream().collect(Collectors.toMap(token -> token, this::neighbours));
        tokens.stream()
                .sorted(Comparator.comparing(
                                (SwordToken token) -> token.fighter().inAction())
                        .thenComparing(SwordToken::awaited)
                        .thenComparing(neighbours::get)
                        .reversed())
                .limit(MOST_LABELS)
                .forEach(token -> labels.beside(token.box(), token.wordings()));
        places.place(scene.board().table(), scene.objectives());
        return labels;
    }

    private void paint(Graphics2D g) {
        Labels labels = labels();
        new Scenery(g, view).paint(scene.board().table());
        scene.objectives().forEach(feature -> Scenery.objective(g, view.shape(feature.outline())));
        tokens.forEach(token -> token.paintHalo(g));
        scene.trails().stream().sorted(Comparator.comparing(SwordTrail::pushed)).forEach(trail -> paint(g, trail));
        labels.paintLeaders(g);
        tokens.forEach(token -> token.paint(g));
        labels.paint(g);
        clashes().forEach(at -> SwordSigns.clash(g, at.getX(), at.getY(), radius * 0.55));
        tokens.forEach(token -> token.paintBadges(g));
    }

    /** Beside the point at which each pair of enemies touch. */
    private List<Point2D> clashes() {
        SwordSituation situation = scene.fight().situation();
        SideId first = scene.fight().sides().get(0).id();
        return tokens.stream()
                .map(SwordToken::fighter)
                .filter(it -> it.inAction() && it.side().equals(first))
                .flatMap(one -> situation.enemiesTouching(one.id()).stream().map(other -> {
                    Point from = scene.board().at(one.id());
                    Point to = scene.board().at(other.id());
                    return view.at(Point.mean(List.of(from, to))
                            .step(from.bearingTo(to).turned(90), radius / view.scale()));
                }))
                .toList();
    }

    private void paint(Graphics2D g, SwordTrail trail) {
        Arrow arrow = arrow(trail);
        if (arrow.length() < SHORTEST_ARROW) {
            return;
        }
        if (trail.pushed()) {
            arrow.bold(g, Arrow::push);
        } else {
            Color colour = scene.sideStyle(scene.fight().fighter(trail.figure()).side())
                    .colour();
            arrow.bold(g, (bold, there) -> bold.walk(there, MapStyle.mix(colour, Color.WHITE, 0.3)));
        }
    }

    private Arrow arrow(SwordTrail trail) {
        Arrow arrow = new Arrow(trail.path().stream().map(view::at).toList());
        Point2D end = arrow.tip();
        boolean hidden = tokens.stream().anyMatch(token -> end.distance(token.x(), token.y()) < radius);
        return hidden ? arrow.shortenedBy(radius + 2) : arrow;
    }

    private long neighbours(SwordToken token) {
        return tokens.stream()
                        .filter(other -> Point2D.distance(token.x(), token.y(), other.x(), other.y()) < 4 * radius)
                        .count()
                - 1;
    }

    private SwordToken token(Fighter fighter) {
        Point2D at = view.at(scene.board().at(fighter.id()));
        return new SwordToken(
                fighter,
                scene.sideStyle(fighter.side()),
                scene.awaited(fighter),
                at.getX(),
                at.getY(),
                radius,
                clearSide(fighter));
    }

    /** The corner furthest from other figures, and the north-east when there is nothing to choose between them. */
    private double clearSide(Fighter fighter) {
        if (fighter.conditions().isEmpty()) {
            return 0;
        }
        double base = scene.fight().tables().base().value();
        Point at = scene.board().at(fighter.id());
        List<Point> near = scene.board().positions().values().stream()
                .filter(other -> !other.equals(at) && other.distanceTo(at) < 2 * base)
                .toList();
        Compass clearest = Stream.of(Compass.NORTH_EAST, Compass.NORTH_WEST, Compass.SOUTH_EAST, Compass.SOUTH_WEST)
                .max(Comparator.comparingDouble(corner -> near.stream()
                        .mapToDouble(at.step(corner.bearing(), base / 2)::distanceTo)
                        .min()
                        .orElse(0)))
                .orElseThrow();
        return Math.toRadians(clearest.bearing().degrees() - 90);
    }
}
