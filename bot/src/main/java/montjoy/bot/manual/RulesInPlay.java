package montjoy.bot.manual;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import montjoy.engine.game.Event;
import montjoy.engine.medieval.BattleEvent;
import montjoy.engine.swordplay.SwordEvent;
import montjoy.engine.swordplay.tables.Exchange;
import montjoy.engine.swordplay.tables.Modifier;

/** The ids of the rules that an event shows at work. */
final class RulesInPlay {
    private RulesInPlay() {}

    static Stream<String> of(Event event) {
        String ids = event instanceof SwordEvent sword
                ? fight(sword)
                : event instanceof BattleEvent battle ? battle(battle) : "";
        return Arrays.stream(ids.split(" ")).filter(id -> !id.isEmpty());
    }

    private static String fight(SwordEvent event) {
        if (event instanceof SwordEvent.TestedMorale test) {
            return "S12 "
                    + switch (test.result()) {
                        case ENGAGE -> "S18";
                        case HOLD -> "S17";
                        case GIVE_WAY -> "S16";
                        case FLEE -> "SA18";
                    };
        }
        if (event instanceof SwordEvent.Exchanged exchanged) {
            Exchange exchange = exchanged.exchange();
            return "S19 S27 "
                    + (exchange.margin() == 0
                            ? "SA24"
                            : exchange.effect().felled()
                                    ? "S30"
                                    : exchange.effect().hits() > 0 ? "S29" : "S28")
                    + Stream.of(exchange.first(), exchange.second())
                            .flatMap(score -> score.modifiers().stream())
                            .map(RulesInPlay::modifier)
                            .collect(joining(" ", " ", ""));
        }
        if (event instanceof SwordEvent.Harmed harmed) {
            return (harmed.harm().rolls().isEmpty() ? "" : "S33 S34 S35")
                    + (harmed.harm().wounds() > 0 ? " S36" : "");
        }
        if (event instanceof SwordEvent.Moved moved) {
            return switch (moved.manner()) {
                case WALK, ATTACK -> "SA4";
                case FLEE -> "SA19";
                case GIVE_WAY -> "SA17";
                case PUSHED -> moved.blocked() ? "S31 SA32" : "S31";
                case FOLLOW_UP -> "SA21";
            };
        }
        return Map.<Class<?>, String>of(
                        SwordEvent.TurnBegan.class, "S2 S3 S4",
                        SwordEvent.TriedToStand.class, "S11",
                        SwordEvent.TriedToCross.class, "S8 S9",
                        SwordEvent.Swapped.class, "S32")
                .getOrDefault(event.getClass(), "");
    }

    private static String modifier(Modifier modifier) {
        return switch (modifier.cause()) {
            case SKILL -> "";
            case WOUNDS -> "S21";
            case PRONE -> "S22";
            case OUTNUMBERED -> "S23";
            case ABOVE -> "S24";
            case IMPETUS -> "S25";
            case RESTRICTED -> "S26";
        };
    }

    private static String battle(BattleEvent event) {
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
                case LOOT, CHARGE, STAGGER, BACK_OFF -> "";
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
