package montjoy.engine.medieval.computer;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Segment;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.BattleSituation;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.phases.Charging;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.tables.BattleTables;

/** What holds between the markers for a whole look-ahead: the table as it stands, and the odds from the rules' tables. */
final class LookaheadModel {
    /** Beyond this, more of a group's spread says nothing about where its front will be. */
    private static final double MOST_SPREAD = 2.5;

    final List<GroupModel> markers;
    final BattleTables tables;
    final WorkingBattle working;
    final int size;

    /** The planning side's markers come first, and there are this many. */
    final int own;

    /** How much nearer two markers' men are than their centres. */
    final double[][] spread;
    /** The share of its dice that one marker has against another, for as long as the target stays put. */
    final double[][] exposure;
    /** When charges are to be declared, how many of a marker's men are near enough to another's. */
    final int[][] inReach;
    /** How many of a marker's men touch another's. */
    final int[][] contact;
    /** Whether stakes or the like stand between a marker of riders and another (MA73). */
    final boolean[][] barred;

    /** The chance that a man fails a test of nerve: alone, and near his general. */
    final double[][] panic;

    private final BattleGame game;
    private final Map<Integer, Boolean> rough = new HashMap<>();
    private final List<Terrain.Feature> contested;

    LookaheadModel(BattleGame game, SideId side) {
        this.game = game;
        working = new WorkingBattle(game.battle());
        markers = GroupModel.all(game, side, working);
        tables = working.tables();
        size = markers.size();
        own = (int) markers.stream().filter(it -> it.side().equals(side)).count();
        spread = new double[size][size];
        exposure = new double[size][size];
        inReach = new int[size][size];
        contact = new int[size][size];
        panic = new double[size][];
        barred = new boolean[size][size];
        contested = working.armies().stream()
                .flatMap(army -> army.objectives(BattleObjective.Hold.class).stream())
                .flatMap(hold -> game.field().table().landmark(hold.landmark()).stream())
                .distinct()
                .toList();
        for (int one = 0; one < size; one++) {
            Soldier sample = markers.get(one).sample();
            panic[one] = new double[] {
                working.terms().saves().failure(working.terms().saver(sample, false, false)),
                working.terms().saves().failure(working.terms().saver(sample, false, true))
            };
            for (int other = 0; other < size; other++) {
                if (enemies(one, other)) {
                    measure(working.situation(), one, other);
                }
            }
        }
    }

    boolean enemies(int one, int other) {
        return one < own != other < own;
    }

    Battle battle() {
        return game.battle();
    }

    /** The places that either side is to hold. */
    List<Terrain.Feature> contested() {
        return contested;
    }

    /** From a marker's men to the nearest enemy's. */
    double toEnemy(int one) {
        return IntStream.range(0, size)
                .filter(other -> enemies(one, other))
                .mapToDouble(other ->
                        markers.get(one).centre().distanceTo(markers.get(other).centre()) - spread[one][other])
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** MA72: how far a move gets from one point towards another, judged by the square inch that is a third of the way. */
    double going(Point from, Point to, double move) {
        Terrain terrain = game.field().table();
        if (!terrain.hinders()) {
            return move;
        }
        Point at = from.towards(to, Math.min(move, from.distanceTo(to)) / 3);
        Point square = new Point(Math.rint(at.x()), Math.rint(at.y()));
        return rough.computeIfAbsent(
                        (int) (1000 * square.x() + square.y()),
                        key -> terrain.hindrancesNear(new Segment(square, square), 0).stream()
                                .anyMatch(
                                        it -> it.piece().rough() && it.outline().contains(square)))
                ? move / 2
                : move;
    }

    Step step() {
        return game.step();
    }

    /** This one included. */
    int turnsLeft() {
        Integer limit = game.battle().terms().turnLimit();
        return limit == null ? Integer.MAX_VALUE : limit - game.turn() + 1;
    }

    /** How far the marker's men would have to run from there to leave the table. */
    double toEdge(int marker, Point at) {
        return at.distanceTo(game.field()
                .table()
                .layout()
                .against(game.battle().army(markers.get(marker).side()).edge(), at, 0));
    }

    Point onTable(Point at) {
        Layout layout = game.field().table().layout();
        return new Point(
                Math.max(1, Math.min(layout.width().value() - 1, at.x())),
                Math.max(1, Math.min(layout.depth().value() - 1, at.y())));
    }

    private void measure(BattleSituation situation, int one, int other) {
        GroupModel own = markers.get(one);
        GroupModel enemy = markers.get(other);
        Soldier near = nearest(own, enemy.centre());
        Soldier far = nearest(enemy, at(near));
        double gap = situation.gap(near.id(), far.id()).value();
        spread[one][other] = Math.max(0.6, Math.min(MOST_SPREAD, own.centre().distanceTo(enemy.centre()) - gap));
        exposure[one][other] = own.range() == 0
                ? 0
                : situation
                        .sight(
                                nearest(own, own.centre()).id(),
                                nearest(enemy, enemy.centre()).id())
                        .map(sight -> sight.cover() ? 0.4 : 1)
                        .orElse(0.1);
        Segment between = new Segment(at(near), at(far));
        barred[one][other] = near.mounted()
                && game.field().table().hindrancesNear(between, 0).stream()
                        .anyMatch(it -> it.piece().stopsRiders() && it.outline().meets(between));
        if (game.step() == Step.CHARGE && gap <= own.move() + 1) {
            inReach[one][other] = barred[one][other]
                    ? 0
                    : (int) own.members().stream()
                            .filter(it -> Charging.mayCharge(working, it)
                                    && situation
                                                    .gap(
                                                            it.id(),
                                                            nearest(enemy, at(it))
                                                                    .id())
                                                    .value()
                                            <= own.move())
                            .count();
        }
        if (gap <= MOST_SPREAD) {
            contact[one][other] = (int) own.members().stream()
                    .filter(it -> situation.enemiesTouching(it.id()).stream().anyMatch(enemy.members()::contains))
                    .count();
        }
    }

    private Soldier nearest(GroupModel marker, Point to) {
        return Collections.min(marker.members(), Comparator.comparingDouble(it -> at(it).distanceTo(to)));
    }

    private Point at(Soldier soldier) {
        return requireNonNull(game.field().poses().get(soldier.id())).at();
    }
}
