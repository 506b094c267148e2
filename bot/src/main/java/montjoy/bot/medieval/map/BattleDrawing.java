package montjoy.bot.medieval.map;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Labels;
import montjoy.bot.draw.Legend;
import montjoy.bot.draw.MapSheet;
import montjoy.bot.draw.MapStyle;
import montjoy.bot.draw.Scenery;
import montjoy.bot.draw.Scoreboard;
import montjoy.bot.draw.SideStyle;
import montjoy.bot.draw.Viewport;
import montjoy.engine.medieval.model.Army;

/** Lays out the picture of a battle, and paints it from the ground up. */
final class BattleDrawing {
    /** A private map must never be taken for the public one. */
    private static final Color SEALED = new Color(0x6A1B9A);

    private final BattleScene scene;
    private final Viewport view;
    private final List<BattleToken> tokens;
    private final List<BattleArrow> arrows;

    BattleDrawing(BattleScene scene) {
        this(scene, MapSheet.viewport(scene.window()));
    }

    private BattleDrawing(BattleScene scene, Viewport view) {
        this.scene = scene;
        this.view = view;
        // A ghost that only turns on the spot would be lost under its figure, so ghosts come last.
        tokens = Stream.concat(
                        scene.inView(scene.figures()).stream().map(stand -> BattleToken.of(scene, view, stand, false)),
                        scene.inView(scene.ghosts()).stream().map(stand -> BattleToken.of(scene, view, stand, true)))
                .toList();
        arrows = scene.trails().stream()
                .flatMap(trail -> BattleArrow.of(trail, scene.sideStyle(trail.side()), view, tokens).stream())
                .toList();
    }

    /** Only a map that was asked for has a title and a whole key. */
    byte[] png(List<Scoreboard.Tally> tallies) {
        boolean asked = scene.focus() != Focus.Kind.ACTION;
        MapSheet.CloseUp melee = asked || scene.privy() != null
                ? null
                : BattleFrame.mainMelee(scene.battle(), scene.figures(), scene.fighters())
                        .map(it ->
                                new MapSheet.CloseUp(it, (g, strip) -> new BattleDrawing(scene, strip).paintClose(g)))
                        .orElse(null);
        return new MapSheet(
                        view,
                        scene.table().layout(),
                        scene.score(scene.privy() == null ? MapStyle.DARK : SEALED, tallies),
                        asked ? scene.title() : "",
                        asked ? keys() : scene.privy() == null ? List.of() : List.of(ReachMarks.key()))
                .png(this::paint, melee);
    }

    List<BattleToken> tokens() {
        return tokens;
    }

    List<Legend> keys() {
        return new BattleLegend(scene, arrows).keys();
    }

    Labels labels() {
        return new BattleLabels(scene, view).place(tokens, arrows);
    }

    private void paint(Graphics2D g) {
        Labels labels = labels();
        new Scenery(g, view).paint(scene.table());
        scene.objectives().forEach(feature -> Scenery.objective(g, view.shape(feature.outline())));
        if (scene.deploying()) {
            scene.battle().armies().forEach(army -> zone(g, army));
        }
        if (scene.privy() != null) {
            new ReachMarks(scene, view).paint(g);
        }
        paintFallen(g);
        scene.loot().forEach(booty -> booty.paint(g, view));
        labels.paintLeaders(g);
        scene.groups().forEach(group -> body(g, group));
        paintStanding(g);
        arrows.forEach(arrow -> arrow.paintBold(g));
        labels.paint(g);
        tokens.forEach(token -> token.paintCrown(g));
    }

    private void paintClose(Graphics2D g) {
        new Scenery(g, view).paint(scene.table());
        paintFallen(g);
        paintStanding(g);
        tokens.forEach(token -> token.paintCrown(g));
    }

    private void paintFallen(Graphics2D g) {
        seen().filter(token -> !token.standing()).forEach(token -> token.paint(g, false));
    }

    private void paintStanding(Graphics2D g) {
        seen().forEach(token -> token.paintBelow(g));
        seen().filter(BattleToken::standing).forEach(token -> token.paint(g, scene.focus() == Focus.Kind.CLOSE_UP));
        seen().forEach(token -> token.paintAbove(g));
    }

    private Stream<BattleToken> seen() {
        Rectangle2D frame = view.frame();
        return tokens.stream().filter(token -> frame.intersects(token.box()));
    }

    /** One tray under all of a group's steady men, so that it reads as one body however small they are drawn. */
    private void body(Graphics2D g, GroupOnMap group) {
        SideStyle style = scene.sideStyle(group.side());
        List<BattleToken> men = scene.inView(group.members()).stream()
                .filter(it -> it.plight() != TokenStatus.ROUTING)
                .map(it -> BattleToken.of(scene, view, it, false))
                .toList();
        for (Color coat : List.of(Color.WHITE, style.bright())) {
            double rim = coat.equals(Color.WHITE) ? 7 : 3.5;
            men.forEach(it ->
                    MapStyle.fill(g, MapStyle.disc(it.at().getX(), it.at().getY(), 1.15 * it.radius() + rim), coat));
        }
    }

    private void zone(Graphics2D g, Army army) {
        Shape zone = view.shape(army.zone(scene.table().layout()).outline());
        Color colour = scene.sideStyle(army.id()).colour();
        MapStyle.fill(g, zone, scene.sideStyle(army.id()).wash());
        MapStyle.dashes(g, zone, colour, 4, 16, 9);
    }
}
