package montjoy.engine.swordplay;

import java.util.List;
import java.util.Map;
import montjoy.engine.game.Level;
import montjoy.engine.game.Opponent;
import montjoy.engine.json.PackedConfig;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordHouseRules;
import montjoy.engine.swordplay.scenario.SwordScenario;
import montjoy.engine.swordplay.tables.SwordTables;

/** Sword Play's packed tables and scenarios. */
public final class Fights {
    public static final SwordTables TABLES = PackedConfig.read("swordplay", SwordTables.class);
    public static final SwordHouseRules DEFAULTS = PackedConfig.read("swordplay-house-rules", SwordHouseRules.class);
    public static final List<String> SCENARIOS = List.of("duel", "tavern", "quay", "bastion");

    private Fights() {}

    public static Fight scenario(String name, Map<String, String> houseRules) {
        SwordScenario scenario = PackedConfig.read("scenarios/" + name, SwordScenario.class);
        return scenario.setUp(TABLES, DEFAULTS.with(scenario.houseRules()).with(houseRules), scenario.turns());
    }

    /** As the first release had it. */
    public static Fight released(String name) {
        SwordScenario scenario = PackedConfig.released("scenarios/" + name, SwordScenario.class);
        return scenario.setUp(TABLES, DEFAULTS.with(scenario.houseRules()), scenario.turns());
    }

    public static Opponent computerOnBothSides(Fight fight, Level level) {
        return new Opponent(
                Map.of(fight.sides().get(0).id(), level, fight.sides().get(1).id(), level));
    }
}
