package montjoy.bench;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import montjoy.bot.config.ConfigFiles;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Pace;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Shape;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.medieval.computer.BattleRecruit;
import montjoy.engine.medieval.model.BattleHouseRules;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleMapPlay;
import montjoy.engine.medieval.play.BattleOrder;
import montjoy.engine.medieval.play.SheetEditor;
import montjoy.engine.medieval.scenario.BattleScenario;
import montjoy.engine.medieval.tables.BattleTables;

/** Two like armies of five kinds of foot, drawn up three deep in one long line each. */
final class Armies {
    private static final List<String> TROOPS = List.of("man-at-arms", "spearman", "longbow", "pikeman", "sergeant");
    private static final int SMALLEST_GROUP = 20;
    private static final double INCHES_A_FIGURE = 0.23;

    private Armies() {}

    /** The battle as a turn begins, with each side's orders written. In turn 1 the lines charge; in turn 2 they are in melee. */
    static Transition<BattleGame> atTurn(int turn, int aSide, Dice dice) {
        ConfigFiles config = new ConfigFiles(null);
        BattleGame setUp = scenario(aSide)
                .setUp(
                        config.read("medieval", BattleTables.class),
                        config.read("medieval-house-rules", BattleHouseRules.class),
                        null,
                        Pace.STANDARD);
        Transition<BattleGame> game = BattleMapPlay.RULES.begin(setUp, dice);
        while (game.state().turn() < turn) {
            game = playTurn(game.state(), dice);
            BattleGame ordered = game.state();
            for (SideId side : ordered.sides()) {
                for (BattleOrder order : BattleRecruit.orders(game.state(), side)) {
                    ordered = BattleMapPlay.RULES
                            .answer(ordered, order, dice)
                            .orElseThrow()
                            .state();
                }
            }
            game = new Transition<>(ordered, game.events());
        }
        return game;
    }

    static BattleScenario scenario(int aSide) {
        double width = aSide * INCHES_A_FIGURE + 8;
        Piece wood = new Piece(Piece.Kind.COVER, "wood", "woods", new Shape.Rect(1, 10, 8, 26), null, null);
        Terrain table = new Terrain(new Layout(new Inches(width), new Inches(36), List.of(), "grass", List.of(wood)));
        List<BattleScenario.Host> sides =
                List.of(host("English", Compass.SOUTH, aSide, 14.5), host("French", Compass.NORTH, aSide, 21.5));
        return new BattleScenario(
                "medieval", "Benchmark", "", null, null, Map.of(), List.of(), table, List.of(), sides);
    }

    /** Everyone says Ready, at every wait, until the next turn begins. */
    static Transition<BattleGame> playTurn(BattleGame start, Dice dice) {
        Transition<BattleGame> game = Transition.at(start);
        while (game.state().turn() == start.turn() && game.state().verdict().isEmpty()) {
            game = game.and(BattleMapPlay.RULES
                    .answer(
                            game.state(),
                            new BattleOrder.Ready(Set.copyOf(game.state().awaited()), true),
                            dice)
                    .orElseThrow());
        }
        return game;
    }

    private static BattleScenario.Host host(String name, Compass edge, int figures, double y) {
        int size = Math.max(SMALLEST_GROUP, figures / SheetEditor.MOST_GROUPS);
        List<BattleScenario.Body> groups = IntStream.range(0, figures / size)
                .mapToObj(i -> {
                    String troop = TROOPS.get(i % TROOPS.size());
                    return new BattleScenario.Body(
                            troop,
                            troop,
                            size,
                            false,
                            3,
                            new Point(4 + (i + 0.5) * size * INCHES_A_FIGURE, y),
                            i == 0 ? name + " captain" : null,
                            List.of(),
                            null);
                })
                .toList();
        return new BattleScenario.Host(name, name.substring(0, 1), edge, new Inches(16), List.of(), groups);
    }
}
