package montjoy.bot.medieval.map;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import montjoy.bot.draw.Legend;
import montjoy.bot.draw.MapStyle;
import montjoy.bot.draw.Viewport;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Outline;
import montjoy.engine.medieval.model.BattleTerms;
import montjoy.engine.medieval.model.Soldier;

/** On a side's private map, how far its groups could shoot or charge from their ordered places, and whom its general steadies. */
record ReachMarks(BattleScene scene, Viewport view) {
    private static final Color ARC = new Color(0x40FFFFFF, true);
    private static final Color CHARGE = new Color(0xC85A00);
    /** More would hide the table. */
    private static final int MOST_GROUPS = 8;

    static Legend key() {
        Shape swatch = MapStyle.disc(0, 0, 14);
        return new Legend(List.of(
                Legend.entry("bow range", g -> arc(g, MapStyle.polygon(0, 14, -16, -12, 16, -12))),
                Legend.entry("charge reach", g -> reach(g, swatch)),
                Legend.entry("general's reach", g -> command(g, swatch))));
    }

    void paint(Graphics2D g) {
        BattleTerms terms = scene.battle().terms();
        Map<FigureId, PlacedSoldier> ordered = scene.ghosts().stream()
                .collect(Collectors.toMap(it -> it.soldier().id(), it -> it));
        UnaryOperator<PlacedSoldier> then =
                it -> ordered.getOrDefault(it.soldier().id(), it);
        List<GroupOnMap> own = scene.groups().stream()
                .filter(it -> it.side().equals(scene.privy()))
                .toList();
        for (GroupOnMap group : own.subList(0, Math.min(own.size(), MOST_GROUPS))) {
            Soldier sample = group.heart().soldier();
            double range = terms.range(sample).value();
            Area covered = new Area();
            for (PlacedSoldier man : List.of(
                    group.body().get(0),
                    group.heart(),
                    group.body().get(group.body().size() - 1))) {
                covered.add(new Area(front(
                        then.apply(man),
                        (range > 0 ? range : terms.move(sample).value())
                                + terms.base(sample).value() / 2)));
            }
            if (range > 0) {
                arc(g, covered);
            } else {
                reach(g, covered);
            }
        }
        own.stream()
                .flatMap(it -> it.members().stream())
                .filter(it -> it.soldier().general())
                .map(then)
                .forEach(general -> command(
                        g,
                        view.shape(Outline.disc(
                                general.at(),
                                terms.tables().distances().general().value()
                                        + terms.base(general.soldier()).value() / 2))));
    }

    /** MA10: the quarter circle that he faces. */
    private Shape front(PlacedSoldier man, double inches) {
        Arc2D wedge = new Arc2D.Double();
        wedge.setArcByCenter(
                view.x(man.at().x()),
                view.y(man.at().y()),
                inches * view.scale(),
                45 - man.pose().facing().degrees(),
                90,
                Arc2D.PIE);
        return wedge;
    }

    private static void arc(Graphics2D g, Shape shape) {
        MapStyle.fill(g, shape, ARC);
        MapStyle.line(g, shape, MapStyle.FADED, 2.5);
    }

    private static void reach(Graphics2D g, Shape shape) {
        MapStyle.dashes(g, shape, CHARGE, 4, 10, 7);
    }

    private static void command(Graphics2D g, Shape shape) {
        MapStyle.line(g, shape, MapStyle.DARK, 7);
        MapStyle.line(g, shape, MapStyle.HIGHLIGHT, 4);
    }
}
