package montjoy.bot.medieval.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import montjoy.bot.swordplay.map.Moments;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Pace;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.medieval.computer.BattleRecruit;
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleDecision;
import montjoy.engine.medieval.model.BattleHouseRules;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleMapPlay;
import montjoy.engine.medieval.play.BattleOrder;
import montjoy.engine.medieval.scenario.BattleScenario;
import montjoy.engine.medieval.tables.BattleTables;

/** Battles as the computer plays them, for realistic things to draw. */
final class Engagements {
    private Engagements() {}

    static BattleScenario scenario(String name) {
        return Moments.fixed("scenarios/" + name, BattleScenario.class);
    }

    static BattleGame setUp(BattleScenario scenario) {
        BattleHouseRules switches =
                Moments.read("medieval-house-rules", BattleHouseRules.class).with(scenario.houseRules());
        return scenario.setUp(Moments.read("medieval", BattleTables.class), switches, scenario.turns(), Pace.STANDARD);
    }

    /** The state at each of the first waits, with the events since the one before. */
    static List<Transition<BattleGame>> waits(BattleScenario scenario, int most) {
        Dice dice = Dice.from(new SplittableRandom(3));
        Transition<BattleGame> now = BattleMapPlay.RULES.begin(setUp(scenario), dice);
        List<Transition<BattleGame>> waits = new ArrayList<>(List.of(now));
        while (now.state().verdict().isEmpty() && waits.size() < most) {
            BattleGame game = now.state();
            BattleDecision decision =
                    (BattleDecision) BattleMapPlay.RULES.waiting(game).get(0);
            BattleOrder ready = new BattleOrder.Ready(Set.copyOf(decision.figures()), true);
            now = BattleMapPlay.RULES
                    .answer(ordered(game, decision.side()), ready, dice)
                    .orElseThrow();
            if (now.state().decisionNumber() != game.decisionNumber()
                    || now.state().verdict().isPresent()) {
                waits.add(now);
            }
        }
        return waits;
    }

    /** With the side's sheet filled in, but not yet ready. */
    static BattleGame ordered(BattleGame game, SideId side) {
        BattleGame state = game;
        for (BattleOrder order : BattleRecruit.orders(game, side)) {
            state = BattleMapPlay.RULES
                    .answer(state, order, Dice.from(new SplittableRandom(0)))
                    .orElseThrow()
                    .state();
        }
        return state;
    }

    /** Ten groups a side, drawn up face to face across the middle of a square table. */
    static BattleScenario pitched(String name, double side, int inAGroup) {
        List<String> troops = List.of("longbow", "knight", "pikeman", "sergeant", "arquebus");
        List<BattleScenario.Host> hosts = new ArrayList<>();
        for (Compass edge : List.of(Compass.SOUTH, Compass.NORTH)) {
            double north = side / 2 + (edge == Compass.NORTH ? 8 : -8);
            List<BattleScenario.Body> groups = IntStream.range(0, 10)
                    .mapToObj(i -> new BattleScenario.Body(
                            name,
                            troops.get(i % 5),
                            inAGroup,
                            i == 1,
                            2,
                            new Point(side * (i + 1) / 11, north),
                            i == 1 ? name : null,
                            List.of(),
                            null))
                    .toList();
            hosts.add(new BattleScenario.Host(
                    name + edge, edge.letters(), edge, new Inches(side / 2 - 6), List.of(), groups));
        }
        Terrain table = new Terrain(new Layout(
                new Inches(side),
                new Inches(side),
                List.of(),
                "grass",
                scenario("agincourt").table().layout().terrain()));
        return new BattleScenario(
                "medieval",
                name,
                "",
                null,
                null,
                Map.of(),
                List.of(),
                table,
                List.of(new BattleScenario.Loot(name, new Point(24, 2), null)),
                hosts);
    }

    static Battle deployed(String scenario) {
        return waits(scenario(scenario), 2).get(1).state().battle();
    }

    static Battle changed(Battle battle, String id, UnaryOperator<Soldier> change) {
        return battle.with(battle.soldiers().stream()
                .map(it -> it.id().text().equals(id) ? change.apply(it) : it)
                .toList());
    }

    static Battle moved(Battle battle, String id, Point to) {
        MeasuredBattlefield field = BattleScene.mapped(battle);
        Map<FigureId, Pose> poses = new HashMap<>(field.poses());
        poses.put(new FigureId(id), new Pose(to, Compass.SOUTH.bearing()));
        return battle.with(new MeasuredBattlefield(field.table(), poses));
    }
}
