package montjoy.bot.medieval.map;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.draw.Label;
import montjoy.bot.draw.Labels;
import montjoy.bot.draw.MapFont;
import montjoy.bot.draw.MapStyle;
import montjoy.bot.draw.PlaceNames;
import montjoy.bot.draw.Viewport;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.Soldier;

/** Names a battle's groups, and then in what room is left its zones, loot and landmarks. */
record BattleLabels(BattleScene scene, Viewport view) {
    /** More would bury the table. A close-up names the rest. */
    private static final int MOST_GROUPS = 30;

    /** Among more labels than this each is smaller and has one line. The tokens still show the states. */
    private static final int CROWD = 12;

    private static final MapFont GROUP = MapFont.BOLD.sized(32);
    private static final MapFont SMALL = GROUP.sized(26);
    private static final MapFont SIDE = MapFont.BOLD.sized(48);
    private static final MapFont LOOT = MapFont.SERIF.sized(25);

    Labels place(List<BattleToken> tokens, List<BattleArrow> arrows) {
        Labels labels = new Labels(view.frame());
        for (BattleToken token : tokens) {
            if (token.stand().plight() == TokenStatus.DEAD) {
                labels.tryNotToCover(token.box());
            } else {
                labels.neverCover(token.box());
            }
        }
        List<LootMarker> loot =
                scene.loot().stream().filter(booty -> !booty.corpse()).toList();
        loot.forEach(booty -> labels.neverCover(booty.box(view)));
        arrows.forEach(arrow -> labels.tryNotToCover(arrow.arrow()));
        PlaceNames places = new PlaceNames(view, labels);
        places.spare(scene.table());

        // Small groups choose first, as they have the fewest places for a label.
        scene.groups().stream()
                .filter(group -> scene.window().shows(group.heart().at()))
                .sorted(Comparator.comparingInt(group -> -group.members().size()))
                .limit(MOST_GROUPS)
                .sorted(Comparator.comparingInt(group -> group.body().size()))
                .forEach(group -> labels.besideAny(outermost(group), wordings(group)));
        if (scene.deploying()) {
            scene.battle().armies().forEach(army -> zone(labels, army));
        }
        for (LootMarker booty : loot) {
            String name = LOOT.fit(booty.name(), "loot", 210);
            if (!booty.landmark()) {
                labels.beside(
                        booty.box(view),
                        List.of(Label.onGround(name, LOOT, booty.spent() ? MapStyle.FADED : MapStyle.DARK)));
            }
        }
        places.place(scene.table(), scene.objectives());
        return labels;
    }

    private void zone(Labels labels, Army army) {
        Shape zone = view.shape(army.zone(scene.table().layout()).outline());
        Rectangle2D seen = view.seen(zone);
        String name = SIDE.fit(army.id().name(), Math.max(60, Math.min(400, seen.getWidth() - 20)));
        if (!name.isEmpty()) {
            labels.on(
                    zone,
                    PlaceNames.middleFirst(seen),
                    Label.onGround(name, SIDE, scene.sideStyle(army.id()).colour()));
        }
    }

    /** The middle of each face of the group's body, for its label to point at. */
    private List<Rectangle2D> outermost(GroupOnMap group) {
        Point heart = group.heart().at();
        return IntStream.of(180, 0, 90, 270)
                .mapToObj(turn -> heart.step(group.heart().pose().facing().turned(turn), 20))
                .map(afar -> Collections.min(
                        group.body(),
                        Comparator.comparingDouble(
                                it -> it.at().distanceTo(afar) + 0.3 * it.at().distanceTo(heart))))
                .distinct()
                .map(stand -> BattleToken.of(scene, view, stand, false).box())
                .toList();
    }

    /** A banner has the group's picture, which on a whole table is too small to read on the figures. */
    private List<Label> wordings(GroupOnMap group) {
        Color colour = scene.sideStyle(group.side()).colour();
        Soldier sample = group.heart().soldier();
        boolean crowded = scene.groups().stream()
                        .filter(it -> scene.window().shows(it.heart().at()))
                        .count()
                > CROWD;
        MapFont face = crowded ? SMALL : GROUP;
        Consumer<Graphics2D> badge =
                g -> Emblem.of(scene.battle().terms(), sample).paint(g, 0, 0, face.size() * 1.3, Color.WHITE);
        String name = face.fit(group.name(), sample.id().text(), 220);
        String count = " " + group.members().size();
        String note = group.states().stream().limit(crowded ? 0 : 1).collect(joining());
        return Stream.of(
                        new Label(name + count, note, face, Color.WHITE, colour, badge),
                        new Label(name + count, "", face, Color.WHITE, colour, badge),
                        new Label(count.strip(), "", face, Color.WHITE, colour, badge))
                .distinct()
                .toList();
    }
}
