package montjoy.bot.medieval.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import montjoy.bot.draw.Captions;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Headline;
import montjoy.bot.draw.SideStyle;
import montjoy.bot.draw.Window;
import montjoy.engine.game.Event;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * What a map of a battle shows, whether it is then drawn, typed or described.
 *
 * @param privy the side whose orders it shows, or null on a public map
 * @param figures all on the table, in view or not
 * @param ghosts where figures are ordered to be
 */
record BattleScene(
        Battle battle,
        @Nullable SideId privy,
        List<PlacedSoldier> figures,
        List<PlacedSoldier> ghosts,
        List<BattleTrail> trails,
        List<GroupOnMap> groups,
        List<LootMarker> loot,
        Window window,
        boolean closeUp) {
    /** In inches behind the foremost group: stragglers further back than this do not widen the crop. */
    private static final double STRAY = 6;

    /** How much of the front of a deployment zone is shown. */
    private static final double ARRAY = 9;

    /** The same for a group's main body. */
    private static final double IN_THE_REAR = 18;

    static BattleScene of(Battle battle, List<Event> recent, Focus focus) {
        List<PlacedSoldier> figures =
                PlacedSoldier.of(battle.soldiers(), mapped(battle).poses());
        return framed(battle, null, figures, List.of(), BattleTrails.trails(battle, recent), focus);
    }

    static BattleScene framed(
            Battle battle,
            @Nullable SideId privy,
            List<PlacedSoldier> figures,
            List<PlacedSoldier> ghosts,
            List<BattleTrail> trails,
            Focus focus) {
        Layout layout = mapped(battle).table().layout();
        List<Point> action = action(figures, ghosts, trails);
        if (mapped(battle).poses().isEmpty()) {
            // A deployment is judged by the ground in front of it. The back of a deep zone is of no interest.
            for (Army army : battle.armies()) {
                Point middle =
                        new Point(layout.width().value() / 2, layout.depth().value() / 2);
                boolean own = privy == null || army.id().equals(privy);
                action.add(layout.against(
                        army.edge(), middle, Math.max(0, army.deployWithin().value() - (own ? ARRAY : 0))));
            }
        }
        if (privy == null && mapped(battle).poses().isEmpty()) {
            Compass hand = Compass.nearest(battle.armies().get(0).forward().turned(90));
            List.of(hand, Compass.nearest(hand.bearing().turned(180)))
                    .forEach(edge -> action.add(layout.against(edge, action.get(0), 0)));
        }
        Window window = Window.of(layout, focus, action);
        List<LootMarker> loot = LootMarker.of(battle).stream()
                .filter(it -> window.shows(it.at()))
                .toList();
        return new BattleScene(
                battle,
                privy,
                figures,
                ghosts,
                trails,
                GroupOnMap.of(figures, window),
                loot,
                window,
                focus.kind() == Focus.Kind.CLOSE_UP);
    }

    static MeasuredBattlefield mapped(Battle battle) {
        if (battle.field() instanceof MeasuredBattlefield mapped) {
            return mapped;
        }
        throw new IllegalArgumentException("this battle has no table to draw");
    }

    Terrain table() {
        return mapped(battle).table();
    }

    /** The places that a side is to hold. */
    List<Terrain.Feature> objectives() {
        return battle.armies().stream()
                .flatMap(army -> army.objectives(BattleObjective.Hold.class).stream())
                .flatMap(hold -> table().landmark(hold.landmark()).stream())
                .distinct()
                .toList();
    }

    boolean deploying() {
        return battle.moment().turn() == 0 && mapped(battle).poses().isEmpty();
    }

    List<PlacedSoldier> inView(List<PlacedSoldier> stands) {
        return stands.stream().filter(stand -> window.shows(stand.at())).toList();
    }

    List<GroupOnMap> groups(SideId side) {
        return groups.stream().filter(group -> group.side().equals(side)).toList();
    }

    SideStyle sideStyle(SideId side) {
        return SideStyle.ofSide(battle.armies().get(0).id().equals(side) ? 0 : 1);
    }

    String title() {
        return privy == null ? battle.terms().title() : "Private orders: " + Captions.name(privy.name());
    }

    String status() {
        return Headline.of(
                battle.verdict(), battle.moment().turn(), battle.terms().turnLimit(), "Deployment");
    }

    /** Such as "31 of 40 standing", or before the battle where the army may deploy. */
    String strength(Army army) {
        if (deploying()) {
            return "within " + army.deployWithin() + " inches of the " + Names.word(army.edge()) + " edge";
        }
        List<Soldier> all = battle.soldiers().stream()
                .filter(it -> it.side().equals(army.id()))
                .toList();
        return all.stream().filter(Soldier::standing).count() + " of " + all.size() + " standing";
    }

    private static List<Point> action(
            List<PlacedSoldier> figures, List<PlacedSoldier> ghosts, List<BattleTrail> trails) {
        List<PlacedSoldier> standing =
                figures.stream().filter(it -> it.soldier().standing()).toList();
        List<PlacedSoldier> steady = standing.stream()
                .filter(it -> it.plight() != TokenStatus.ROUTING)
                .toList();
        Map<PlacedSoldier, Double> toEnemy = new HashMap<>();
        List<GroupOnMap> groups = GroupOnMap.of(steady, Window.ALL);
        standing.forEach(one -> toEnemy.put(
                one,
                groups.stream()
                        .filter(it -> !it.side().equals(one.soldier().side()))
                        .mapToDouble(it -> it.heart().at().distanceTo(one.at()))
                        .min()
                        .orElse(0)));
        double front = groups.stream()
                .mapToDouble(it -> toEnemy.getOrDefault(it.heart(), 0.0))
                .min()
                .orElse(0);
        List<Point> action = new ArrayList<>();
        groups.stream()
                .filter(it -> 2 * it.body().size() > it.members().size()
                        && toEnemy.getOrDefault(it.heart(), 0.0) <= front + IN_THE_REAR)
                .forEach(it -> it.body().forEach(one -> action.add(one.at())));
        steady.stream()
                .filter(it -> toEnemy.getOrDefault(it, 0.0) <= front + STRAY)
                .forEach(it -> action.add(it.at()));
        ghosts.stream()
                .filter(ghost -> near(action, ghost.at(), IN_THE_REAR / 2))
                .map(PlacedSoldier::at)
                .toList()
                .forEach(action::add);
        trails.stream().filter(it -> it.kind() == BattleTrail.Kind.CHARGE).forEach(it -> action.addAll(it.path()));
        return action;
    }

    private static boolean near(List<Point> points, Point point, double inches) {
        return points.stream().anyMatch(other -> other.distanceTo(point) <= inches);
    }
}
