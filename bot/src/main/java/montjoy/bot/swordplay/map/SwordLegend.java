package montjoy.bot.swordplay.map;

import static montjoy.bot.draw.Legend.entry;

import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import montjoy.bot.draw.Arrow;
import montjoy.bot.draw.CasualtySigns;
import montjoy.bot.draw.Legend;
import montjoy.bot.draw.MapBorder;
import montjoy.bot.draw.MapStyle;
import montjoy.bot.draw.SideStyle;
import montjoy.engine.geometry.Layout;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.tables.Morale;

/** The keys under a fight's map. */
final class SwordLegend {
    private static final double RADIUS = 13;

    private SwordLegend() {}

    /** Only the signs that this map uses. */
    static Legend signs(SwordScene scene) {
        List<Fighter> figures = scene.inView();
        List<Fighter> living = figures.stream().filter(Fighter::inAction).toList();
        Arrow arrow = new Arrow(List.of(new Point2D.Double(-20, 0), new Point2D.Double(19, 0)));
        Layout table = scene.board().table().layout();
        List<Legend.Entry> entries = new ArrayList<>();
        if (living.stream().anyMatch(scene::awaited)) {
            entries.add(entry("to act", g -> SwordSigns.halo(g, MapStyle.disc(0, 0, RADIUS))));
        }
        if (scene.trails().stream().anyMatch(trail -> !trail.pushed())) {
            entries.add(entry("moved", g -> arrow.walk(g, MapStyle.FADED)));
        }
        if (scene.trails().stream().anyMatch(SwordTrail::pushed)) {
            entries.add(entry("pushed", arrow::push));
        }
        if (living.stream().anyMatch(fighter -> fighter.wounds() > 0)) {
            entries.add(entry("wound", g -> SwordSigns.drop(g, 6, 1, 10)));
        }
        if (living.stream()
                .anyMatch(it ->
                        !scene.fight().situation().enemiesTouching(it.id()).isEmpty())) {
            entries.add(entry("engaged", g -> SwordSigns.clash(g, 0, 0, 16)));
        }
        if (living.stream().anyMatch(Fighter::prone)) {
            entries.add(entry("prone", g -> SwordSigns.prone(g, SideStyle.BLUE, 0, 0, RADIUS)));
        }
        for (Morale morale : List.of(Morale.GIVE_WAY, Morale.FLEE)) {
            if (living.stream().anyMatch(fighter -> fighter.morale() == morale)) {
                entries.add(entry(
                        morale == Morale.FLEE ? "fleeing" : "wavering", g -> SwordSigns.shaken(g, 3, 0, 12, morale)));
            }
        }
        if (living.size() < figures.size()) {
            entries.add(entry("out", g -> CasualtySigns.dead(g, SideStyle.BLUE, 0, 0, RADIUS + 1)));
        }
        MapBorder.openEdge(scene.window(), table).ifPresent(entries::add);
        return new Legend(entries);
    }
}
