package montjoy.bot.medieval.map;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Window;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleObjective;

/** The part of the table that a battle's maps show. It is the same from turn to turn, unless the main bodies leave it. */
final class BattleFrame {
    /** How much of each deployment zone is shown, in inches. */
    private static final double BEHIND = 11;
    /** How much of a wide table's front. */
    private static final double FRONT = 36;

    private static final double STEP = 6;
    /** Any larger frame would show the figures as specks, so the map follows them instead. */
    private static final double LARGEST = 72;
    /** In inches behind the foremost group: stragglers further back than this do not widen the frame. */
    private static final double STRAY = 6;
    /** The same for a group's main body. */
    private static final double IN_THE_REAR = 18;

    /** Between the centres of enemies who look to be fighting. */
    private static final double AT_BLOWS = 1.3;

    private static final double CLOSE_UP_WIDTH = 16;
    private static final double CLOSE_UP_DEPTH = 5;

    private BattleFrame() {}

    /** The ground between the armies' zones, the front of each, and whatever is fought for. */
    static Window battlefield(Battle battle) {
        Terrain table = BattleScene.mapped(battle).table();
        Layout layout = table.layout();
        Point middle = new Point(layout.width().value() / 2, layout.depth().value() / 2);
        List<Point> ends = battle.armies().stream()
                .map(army -> layout.against(
                        army.edge(), middle, Math.max(0, army.deployWithin().value() - BEHIND)))
                .toList();
        boolean northSouth = battle.armies().get(0).edge() == Compass.NORTH
                || battle.armies().get(0).edge() == Compass.SOUTH;
        double length = Math.max(STEP, ends.get(0).distanceTo(ends.get(1)));
        Stream<Point> held = battle.armies().stream()
                .flatMap(army -> army.objectives(BattleObjective.Hold.class).stream())
                .flatMap(it -> table.landmark(it.landmark()).stream())
                .map(it -> it.outline().centre());
        Stream<Point> loot = LootMarker.of(battle).stream()
                .filter(it -> !it.corpse()
                        && battle.armies().stream().anyMatch(army -> army.wants(BattleObjective.Loot.class)))
                .map(LootMarker::at);
        return Window.around(
                        layout,
                        Point.mean(ends),
                        northSouth ? Math.max(FRONT, length) : length,
                        northSouth ? length : FRONT)
                .reaching(Stream.concat(held, loot).toList(), STEP / 2, layout);
    }

    static Window of(Battle battle, Focus focus, List<PlacedSoldier> figures) {
        Layout layout = BattleScene.mapped(battle).table().layout();
        if (focus.kind() != Focus.Kind.ACTION) {
            return Window.of(layout, focus, List.of());
        }
        List<Point> action = action(figures);
        Window usual = battlefield(battle).reaching(action, STEP, layout);
        return Math.max(usual.width(), usual.depth()) > LARGEST && !action.isEmpty()
                ? Window.of(layout, focus, action)
                : usual;
    }

    /** Round the thickest of the fighting, if there is any, or has just been among those {@code fighters}. */
    static Optional<Window> mainMelee(Battle battle, List<PlacedSoldier> figures, Set<FigureId> fighters) {
        List<PlacedSoldier> standing =
                figures.stream().filter(it -> it.soldier().standing()).toList();
        List<PlacedSoldier> engaged = fighters.isEmpty()
                ? standing.stream()
                        .filter(one -> standing.stream()
                                .anyMatch(other -> one.at().distanceTo(other.at()) <= AT_BLOWS
                                        && !one.soldier()
                                                .side()
                                                .equals(other.soldier().side())))
                        .toList()
                : figures.stream()
                        .filter(it -> it.plight() != TokenStatus.ROUTING
                                && fighters.contains(it.soldier().id()))
                        .toList();
        return engaged.isEmpty()
                ? Optional.empty()
                : Optional.of(Window.strip(
                        BattleScene.mapped(battle).table().layout(),
                        Point.mean(GroupCentre.largest(engaged, PlacedSoldier::at).stream()
                                .map(PlacedSoldier::at)
                                .toList()),
                        CLOSE_UP_WIDTH,
                        CLOSE_UP_DEPTH));
    }

    private static List<Point> action(List<PlacedSoldier> figures) {
        List<PlacedSoldier> steady = figures.stream()
                .filter(it -> it.soldier().standing() && it.plight() != TokenStatus.ROUTING)
                .toList();
        List<GroupOnMap> groups = GroupOnMap.of(steady, Window.ALL);
        ToDoubleFunction<PlacedSoldier> toEnemy = one -> groups.stream()
                .filter(it -> !it.side().equals(one.soldier().side()))
                .mapToDouble(it -> it.heart().at().distanceTo(one.at()))
                .min()
                .orElse(0);
        double front = groups.stream()
                .map(GroupOnMap::heart)
                .mapToDouble(toEnemy)
                .min()
                .orElse(0);
        Stream<PlacedSoldier> bodies = groups.stream()
                .filter(it -> 2 * it.body().size() > it.members().size()
                        && toEnemy.applyAsDouble(it.heart())
                                <= front + (it.body().size() > 2 ? IN_THE_REAR : STRAY))
                .flatMap(it -> it.body().stream());
        return bodies.map(PlacedSoldier::at).toList();
    }
}
