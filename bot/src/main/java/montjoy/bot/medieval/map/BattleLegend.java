package montjoy.bot.medieval.map;

import static java.util.Objects.requireNonNullElse;
import static montjoy.bot.draw.Legend.entry;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import montjoy.bot.draw.Arrow;
import montjoy.bot.draw.CasualtySigns;
import montjoy.bot.draw.Icon;
import montjoy.bot.draw.Labels;
import montjoy.bot.draw.Legend;
import montjoy.bot.draw.MapBorder;
import montjoy.bot.draw.MapSheet;
import montjoy.bot.draw.MapStyle;
import montjoy.bot.draw.Scenery;
import montjoy.bot.draw.SideStyle;
import montjoy.bot.draw.Viewport;
import montjoy.bot.medieval.narrate.ObjectiveWords;
import montjoy.bot.medieval.narrate.TerrainWords;
import montjoy.bot.narrate.Words;
import montjoy.engine.geometry.Piece;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.text.Names;

/** The keys under a battle's map, with only the signs that it uses. */
record BattleLegend(BattleScene scene, List<BattleArrow> arrows) {
    private static final double RADIUS = 13;

    List<Legend> keys() {
        List<PlacedSoldier> figures = scene.inView(scene.figures());
        List<Legend.Entry> signs = new ArrayList<>();
        troops(figures, signs);
        plights(figures, signs);
        arrows.stream().map(BattleArrow::kind).distinct().forEach(kind -> signs.add(arrow(kind)));
        ground(signs);
        return List.of(sides(figures), new Legend(signs));
    }

    private Legend sides(List<PlacedSoldier> figures) {
        List<Legend.Entry> entries = new ArrayList<>();
        for (Army army : scene.battle().armies()) {
            SideStyle sideStyle = scene.sideStyle(army.id());
            Predicate<PlacedSoldier> own =
                    it -> it.soldier().side().equals(army.id()) && it.soldier().standing();
            String aims = new ObjectiveWords(scene.battle(), army.id()).brief();
            long unseen = scene.figures().stream().filter(own).count()
                    - figures.stream().filter(own).count();
            entries.add(new Legend.Entry(
                    g -> BattleSigns.base(g, sideStyle, TokenStatus.SOUND, RADIUS + 1, 0),
                    Legend.FACE.fit(army.id().name(), Words.capital(Names.word(sideStyle)), 250)
                            + (aims.isEmpty() ? "" : ": " + Legend.FACE.fit(aims, 330))
                            + (unseen == 0 ? "" : " (" + unseen + " out of view)"),
                    sideStyle.colour()));
            figures.stream()
                    .filter(own.and(it -> it.soldier().general()))
                    .map(it -> Legend.FACE.fit(
                            requireNonNullElse(it.soldier().name(), "general"),
                            it.soldier().id().text(),
                            240))
                    .forEach(name ->
                            entries.add(new Legend.Entry(g -> BattleSigns.crown(g, RADIUS), name, sideStyle.colour())));
        }
        return new Legend(entries);
    }

    private void troops(List<PlacedSoldier> figures, List<Legend.Entry> signs) {
        List<Soldier> standing = figures.stream()
                .map(PlacedSoldier::soldier)
                .filter(Soldier::standing)
                .toList();
        Map<Icon, String> types = new LinkedHashMap<>();
        standing.forEach(it -> types.putIfAbsent(Emblem.of(scene.battle().terms(), it), it.troop()));
        types.remove(Icon.MOUNTED_KNIGHT);
        types.forEach((icon, troop) ->
                signs.add(entry(Legend.FACE.fit(troop, "troops", 190), g -> icon.paint(g, 0, 0, 34, MapStyle.DARK))));
        if (standing.stream().anyMatch(soldier -> !soldier.mounted())) {
            signs.add(entry("facing", g -> {
                BattleSigns.nose(g, 13, 90, MapStyle.DARK);
                MapStyle.fill(g, MapStyle.disc(0, 0, 10.5), MapStyle.FADED);
            }));
        }
        if (standing.stream().anyMatch(Soldier::mounted)) {
            signs.add(entry("mounted", g -> {
                BattleSigns.horse(g, RADIUS, 90, false);
                MapStyle.edged(g, MapStyle.disc(0, 0, 7), MapStyle.FADED, Color.WHITE, 1.5);
            }));
        }
    }

    /** Each is shown in the colours of a side that has it. */
    private void plights(List<PlacedSoldier> figures, List<Legend.Entry> signs) {
        Map<TokenStatus, SideStyle> shown = new EnumMap<>(TokenStatus.class);
        figures.forEach(it ->
                shown.putIfAbsent(it.plight(), scene.sideStyle(it.soldier().side())));
        shown.remove(TokenStatus.SOUND);
        shown.forEach((plight, sideStyle) ->
                signs.add(entry(plight == TokenStatus.LOOTING ? "after loot" : Names.word(plight), g -> {
                    switch (plight) {
                        case DEAD -> CasualtySigns.dead(g, sideStyle, 0, 0, RADIUS);
                        case UNCONSCIOUS -> CasualtySigns.unconscious(g, sideStyle, 0, 0, RADIUS);
                        case DAZED -> BattleSigns.daze(g, RADIUS, BattleSigns.base(g, sideStyle, plight, RADIUS, 0));
                        default -> BattleSigns.base(g, sideStyle, plight, RADIUS, 0);
                    }
                })));
        scene.inView(scene.ghosts()).stream()
                .findFirst()
                .map(ghost -> scene.sideStyle(ghost.soldier().side()))
                .ifPresent(sideStyle ->
                        signs.add(entry("ordered place", g -> BattleSigns.ghost(g, sideStyle, RADIUS + 1, 0))));
    }

    private Legend.Entry arrow(BattleTrail.Kind kind) {
        boolean past = scene.privy() == null;
        String words = switch (kind) {
            case MOVE -> past ? "moved" : "will move";
            case VOLLEY -> past ? "shot" : "will shoot";
            case CHARGE -> past ? "charged" : "will charge";
            case RECOIL -> "backed off";
            case FLIGHT -> "fled";
        };
        double half = kind == BattleTrail.Kind.CHARGE ? 16 : 18;
        Arrow arrow = new Arrow(List.of(new Point2D.Double(-half, 0), new Point2D.Double(half, 0)));
        return entry(words, new BattleArrow(kind, MapStyle.FADED, arrow)::paint);
    }

    private void ground(List<Legend.Entry> signs) {
        for (boolean spent : List.of(false, true)) {
            if (scene.loot().stream().anyMatch(booty -> !booty.corpse() && booty.spent() == spent)) {
                signs.add(entry(spent ? "looted" : "loot", g -> LootMarker.bag(g, RADIUS, spent)));
            }
        }
        if (scene.loot().stream().anyMatch(LootMarker::corpse)) {
            signs.add(entry("rich corpse", g -> LootMarker.coin(g, 8, 0, 6)));
        }
        Shape swatch = Labels.box(0, 0, 32, 26);
        Viewport view = MapSheet.viewport(scene.window());
        Map<String, Piece> effects = new LinkedHashMap<>();
        scene.table().features().stream()
                .filter(feature -> view.shape(feature.outline()).intersects(view.frame()))
                .forEach(feature -> effects.putIfAbsent(TerrainWords.brief(feature.piece()), feature.piece()));
        effects.remove("");
        effects.forEach((effect, piece) -> signs.add(entry(effect, g -> Scenery.swatch(g, swatch, piece))));
        if (scene.deploying()) {
            signs.add(entry("deployment zone", g -> MapStyle.dashes(g, swatch, MapStyle.FADED, 3, 8, 5)));
        }
        MapBorder.openEdge(scene.window(), scene.table().layout()).ifPresent(signs::add);
    }
}
