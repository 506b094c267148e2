package montjoy.engine.medieval.model;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import montjoy.engine.game.HouseRule;
import montjoy.engine.medieval.tables.Cover;

/** The six house-rule switches, which are fixed at set-up (G6). The first setting of each is the usual one. */
public record BattleHouseRules(
        @JsonProperty("shoot-into-melee") Allowed shootIntoMelee,
        Cover cover,
        @JsonProperty("one-always-fails") Imported oneAlwaysFails,
        @JsonProperty("lap-round") LapRound lapRound,
        @JsonProperty("rout-test") RoutTest routTest,
        Allowed greed) {

    /** MA12, MA61. */
    public enum Allowed {
        ON,
        OFF
    }

    /** MA21. */
    public enum Imported {
        OFF,
        ON
    }

    /** MA30. */
    public enum LapRound {
        ANYONE,
        FREE
    }

    /** MA44. */
    public enum RoutTest {
        PER_TURN,
        PER_DEATH
    }

    public List<HouseRule> switches() {
        return List.of(
                HouseRule.of("shoot-into-melee", shootIntoMelee),
                HouseRule.of("cover", cover),
                HouseRule.of("one-always-fails", oneAlwaysFails),
                HouseRule.of("lap-round", lapRound),
                HouseRule.of("rout-test", routTest),
                HouseRule.of("greed", greed));
    }

    /** With the named switches changed. */
    public BattleHouseRules with(Map<String, String> settings) {
        HouseRule.check(settings, switches());
        return new BattleHouseRules(
                HouseRule.read(settings, "shoot-into-melee", shootIntoMelee), HouseRule.read(settings, "cover", cover),
                HouseRule.read(settings, "one-always-fails", oneAlwaysFails),
                        HouseRule.read(settings, "lap-round", lapRound),
                HouseRule.read(settings, "rout-test", routTest), HouseRule.read(settings, "greed", greed));
    }
}
