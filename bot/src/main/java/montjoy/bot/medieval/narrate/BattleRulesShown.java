package montjoy.bot.medieval.narrate;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import montjoy.engine.game.Event;
import montjoy.engine.medieval.model.BattleEvent;

/** The ids of the rules that an event shows at work. */
public final class BattleRulesShown {
    private BattleRulesShown() {}

    public static Stream<String> of(Event event) {
        return event instanceof BattleEvent own
                ? Arrays.stream(ids(own).split(" ")).filter(id -> !id.isEmpty())
                : Stream.of();
    }

    private static String ids(BattleEvent event) {
        if (event instanceof BattleEvent.Volleyed volley) {
            return "M6 M8 " + blows(volley.shots(), volley.hurt());
        }
        if (event instanceof BattleEvent.Fought fought) {
            return "M20 M21 M22 " + blows(fought.blows(), fought.hurt());
        }
        if (event instanceof BattleEvent.Charged charged) {
            return "M13" + (charged.chargers().stream().allMatch(BattleEvent.Charger::home) ? "" : " M14")
                    + (charged.chargers().stream().anyMatch(BattleEvent.Charger::slowed) ? " M16" : "");
        }
        if (event instanceof BattleEvent.BackedOff beaten) {
            return "M25 M26" + (beaten.cutOff().isEmpty() ? "" : " M28");
        }
        if (event instanceof BattleEvent.Tried tried) {
            return switch (tried.trial()) {
                case CHARGED -> "M17 M18";
                case ROUT -> "M29 M33";
                case RALLY -> "M31";
                case GREED -> "M34 M35";
            };
        }
        if (event instanceof BattleEvent.Moved moved) {
            return switch (moved.manner()) {
                case MARCH -> "M4 M5";
                case ROUT -> "M30";
                case LAP -> "M19";
                case SHOVED -> "M27";
                case LOOT, CARRY, CHARGE, STAGGER, BACK_OFF -> "";
            };
        }
        return Map.<Class<?>, String>of(
                        BattleEvent.TurnBegan.class, "M2 M3",
                        BattleEvent.Burst.class, "M38 M39",
                        BattleEvent.Fled.class, "M32",
                        BattleEvent.Looted.class, "M36")
                .getOrDefault(event.getClass(), "");
    }

    private static String blows(List<BattleEvent.Blow> blows, List<BattleEvent.Hurt> hurt) {
        return blows.stream()
                        .flatMap(blow -> blow.factors().stream())
                        .distinct()
                        .map(factor -> switch (factor) {
                            case COVER -> "M40";
                            case MOUNTED_CHARGE -> "M41";
                            case FLANK -> "M42";
                            case REAR -> "M43";
                        })
                        .collect(joining(" "))
                + (hurt.isEmpty() ? "" : " M9 M10")
                + (hurt.stream().anyMatch(it -> !it.injury().tableRolls().isEmpty()) ? " M11" : "");
    }
}
