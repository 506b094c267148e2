package montjoy.bot.medieval.map;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.draw.Labels;
import montjoy.bot.draw.Legend;
import montjoy.bot.draw.MapSheet;
import montjoy.bot.draw.MapStyle;
import montjoy.bot.draw.Scenery;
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
        this.scene = scene;
        view = MapSheet.viewport(scene.window());
        // A ghost that only turns on the spot would be lost under its figure, so ghosts come last.
        tokens = Stream.concat(
                        scene.inView(scene.figures()).stream().map(stand -> BattleToken.of(scene, view, stand, false)),
                        scene.inView(scene.ghosts()).stream().map(stand -> BattleToken.of(scene, view, stand, true)))
                .toList();
        arrows = scene.trails().stream()
                .flatMap(trail -> BattleArrow.of(trail, scene.sideStyle(trail.side()), view, tokens).stream())
                .toList();
    }

    byte[] png() {
        return new MapSheet(
                        view,
                        scene.table().layout(),
                        scene.privy() == null ? MapStyle.DARK : SEALED,
                        scene.title(),
                        scene.status(),
                        keys())
                .png(this::paint);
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
        tokens.stream().filter(token -> !token.standing()).forEach(token -> token.paint(g, false));
        scene.loot().forEach(booty -> booty.paint(g, view));
        arrows.forEach(arrow -> arrow.paint(g));
        labels.paintLeaders(g);
        tokens.forEach(token -> token.paintBelow(g));
        tokens.stream().filter(BattleToken::standing).forEach(token -> token.paint(g, scene.closeUp()));
        tokens.forEach(token -> token.paintAbove(g));
        labels.paint(g);
        tokens.forEach(token -> token.paintCrown(g));
    }

    private void zone(Graphics2D g, Army army) {
        Shape zone = view.shape(army.zone(scene.table().layout()).outline());
        Color colour = scene.sideStyle(army.id()).colour();
        MapStyle.fill(g, zone, scene.sideStyle(army.id()).wash());
        MapStyle.dashes(g, zone, colour, 4, 16, 9);
    }
}
