package montjoy.engine.medieval;

import java.util.List;
import java.util.Map;
import java.util.Set;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Pace;
import montjoy.engine.game.Transition;
import montjoy.engine.json.PackedConfig;
import montjoy.engine.medieval.computer.BattleRecruit;
import montjoy.engine.medieval.model.BattleDecision;
import montjoy.engine.medieval.model.BattleHouseRules;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleMapPlay;
import montjoy.engine.medieval.play.BattleOrder;
import montjoy.engine.medieval.scenario.BattleScenario;
import montjoy.engine.medieval.tables.BattleTables;

/** The medieval game's packed tables and scenarios, and whole games between recruits. */
public final class Battles {
    public static final BattleTables TABLES = PackedConfig.read("medieval", BattleTables.class);
    public static final BattleHouseRules DEFAULTS = PackedConfig.read("medieval-house-rules", BattleHouseRules.class);
    public static final List<String> SCENARIOS = List.of("skirmish", "agincourt", "raid", "castillon");

    private Battles() {}

    public static BattleGame scenario(String name, Map<String, String> houseRules, Pace pace) {
        return setUp(PackedConfig.read("scenarios/" + name, BattleScenario.class), houseRules, pace);
    }

    /** As the first release had it. */
    public static BattleGame released(String name) {
        return setUp(PackedConfig.released("scenarios/" + name, BattleScenario.class), Map.of(), Pace.STANDARD);
    }

    public static BattleGame setUp(BattleScenario scenario, Map<String, String> houseRules, Pace pace) {
        return scenario.setUp(TABLES, DEFAULTS.with(scenario.houseRules()).with(houseRules), scenario.turns(), pace);
    }

    /** Plays to the end. */
    public static Transition<BattleGame> betweenRecruits(BattleGame setUp, Dice dice) {
        Transition<BattleGame> game = BattleMapPlay.RULES.begin(setUp, dice);
        while (game.state().verdict().isEmpty()) {
            BattleDecision decision =
                    (BattleDecision) BattleMapPlay.RULES.waiting(game.state()).get(0);
            BattleGame state = game.state();
            for (BattleOrder order : BattleRecruit.orders(state, decision.side())) {
                state = BattleMapPlay.RULES
                        .answer(state, order, dice)
                        .orElseThrow()
                        .state();
            }
            game = game.and(BattleMapPlay.RULES
                    .answer(state, new BattleOrder.Ready(Set.copyOf(decision.figures()), true), dice)
                    .orElseThrow());
        }
        return game;
    }
}
