package montjoy.bot.ruleset;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import montjoy.engine.game.Pace;
import montjoy.engine.game.Scenario;
import montjoy.engine.game.SideId;
import org.jspecify.annotations.Nullable;

/**
 * All that a game is laid out from. It is kept until the start, so that armies and settings can still change.
 *
 * @param houseRules and {@code turns}, over the scenario's own
 * @param points the budget, if one was stated
 * @param mustered the sides whose players have replaced the scenario's forces
 */
public record SetUp(
        @JsonTypeInfo(
                use = JsonTypeInfo.Id.NAME,
                property = "rules",
                include = JsonTypeInfo.As.EXISTING_PROPERTY,
                visible = true)
        Scenario scenario,

        boolean ownTable,
        Pace pace,
        Map<String, String> houseRules,
        @Nullable Integer turns,
        @Nullable Integer points,
        List<SideId> mustered) {
    public static SetUp of(Scenario scenario, boolean ownTable) {
        return new SetUp(scenario, ownTable, Pace.STANDARD, Map.of(), null, null, List.of());
    }

    public Map<String, String> switches() {
        Map<String, String> all = new LinkedHashMap<>(scenario.houseRules());
        all.putAll(houseRules);
        return all;
    }

    public @Nullable Integer turnLimit() {
        return turns != null ? turns : scenario.turns();
    }

    public SetUp onOwnTable(boolean own) {
        return new SetUp(scenario, own, pace, houseRules, turns, points, mustered);
    }

    public SetUp withPoints(int budget) {
        return new SetUp(scenario, ownTable, pace, houseRules, turns, budget, mustered);
    }

    public SetUp mustering(SideId side, Scenario next) {
        return new SetUp(
                next,
                ownTable,
                pace,
                houseRules,
                turns,
                points,
                Stream.concat(mustered.stream(), Stream.of(side)).distinct().toList());
    }
}
