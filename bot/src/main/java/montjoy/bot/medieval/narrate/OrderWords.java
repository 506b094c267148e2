package montjoy.bot.medieval.narrate;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.narrate.Words;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.WorkingRoster;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.OrderTarget;
import montjoy.engine.text.Names;

/** A group's order in plain text, for sheets and labels. {@code foe} says how to name whom it is aimed at, and {@code place} a point. */
public record OrderWords(Function<OrderTarget, String> foe, Function<Point, String> place)
        implements GroupOrder.Visitor<String> {

    /** As a player would name things. */
    public static OrderWords of(Battle battle) {
        WorkingRoster roster = new WorkingRoster(battle.soldiers());
        Terrain table = ((MeasuredBattlefield) battle.field()).table();
        Stream<Map.Entry<Point, String>> loot = battle.temptations().stream()
                .filter(it -> it.corpse() == null)
                .map(it ->
                        Map.entry(requireNonNull(it.shape()).outline().centre().rounded(), it.name()));
        Map<Point, String> places = Stream.concat(
                        table.landmarks().stream()
                                .map(it -> Map.entry(
                                        it.outline().centre().rounded(),
                                        it.piece().label())),
                        loot)
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (first, second) -> first));
        return new OrderWords(
                foe -> foe.figure() != null
                        ? requireNonNullElse(
                                roster.get(foe.figure()).name(), foe.figure().text())
                        : requireNonNullElse(foe.group(), "nearest"),
                point -> places.getOrDefault(point, point.toString()));
    }

    @Override
    public String move(GroupOrder.Move order) {
        String far = order.distance() == null ? "" : " " + order.distance();
        String whom = order.foe() == null ? "" : foe.apply(order.foe());
        String hand = order.hand() == null ? "" : Names.word(order.hand());
        return switch (order.kind()) {
                    case HOLD -> "hold";
                    case ADVANCE -> "advance" + far;
                    case FALL_BACK -> "fall back" + far;
                    case STEP ->
                        "move" + far + " " + requireNonNull(order.direction()).letters();
                    case GO_TO -> "go to " + place.apply(requireNonNull(order.point()));
                    case CLOSE -> "close on " + whom;
                    case FLANK -> "go to the flank of " + whom;
                    case REAR -> "go to the rear of " + whom;
                    case KEEP -> "keep" + far + " from " + whom;
                    case SIDESTEP -> "move " + hand + far;
                    case LINE -> "line " + Words.the(place.apply(requireNonNull(order.point())));
                    case FOLLOW -> "follow " + order.friend();
                    case GUARD -> "guard " + order.friend();
                    case BEHIND -> "go behind " + order.friend();
                    case BESIDE -> (hand.isEmpty() ? "go beside " : "go " + hand + " of ") + order.friend();
                    case PACE -> "keep pace with " + order.friend();
                    case WITH -> "stay with " + order.friend();
                }
                + (order.via() == null ? "" : " via " + place.apply(order.via()));
    }

    @Override
    public String face(GroupOrder.Face order) {
        return (order.wheel() ? "wheel to " : "") + "face "
                + (order.direction() != null
                        ? Names.word(order.direction())
                        : order.foe() != null ? foe.apply(order.foe()) : "the enemy");
    }

    @Override
    public String frontage(GroupOrder.Frontage order) {
        return "form " + order.files() + " wide";
    }

    @Override
    public String reform(GroupOrder.Reform order) {
        return "reform";
    }

    @Override
    public String form(GroupOrder.Form order) {
        return "form " + (order.ranks() == 0 ? "column" : order.ranks() == 1 ? "line" : order.ranks() + " ranks");
    }

    @Override
    public String fire(GroupOrder.Fire order) {
        return switch (order.aim()) {
                    case AT -> (order.concentrate() ? "concentrate on " : "shoot ") + foe.apply(order.foe());
                    case BEST_ODDS -> "shoot best odds";
                    case HOLD -> "hold fire";
                }
                + (order.otherwise() == null ? "" : ", else " + foe.apply(order.otherwise()))
                + (order.within() == null ? "" : ", but hold fire until " + order.within() + "″");
    }

    @Override
    public String charge(GroupOrder.Charge order) {
        if (order.foe() == null) {
            return "no charge";
        }
        String side = switch (order.aspect()) {
            case FRONT -> "";
            case FLANK -> " in the flank";
            case REAR -> " in the rear";
            case SURROUND -> " all round";
        };
        return "charge " + foe.apply(order.foe()) + side + (order.anyway() ? " anyway" : "")
                + (order.within() == null ? "" : " if within " + order.within() + "″")
                + (order.allReach() ? " only if all reach" : "");
    }

    @Override
    public String strike(GroupOrder.Strike order) {
        return "strike " + foe.apply(order.foe());
    }

    @Override
    public String habit(GroupOrder.Habit habit) {
        return switch (habit) {
            case LAP_ROUND -> "lap round";
            case FACE_ONLY -> "face only";
            case STAND_FAST -> "stand fast";
            case ASK_WHEN_CHARGED -> "ask when charged";
            case ATTACK -> "attack";
            case PARRY -> "parry";
            case PARRY_IF_OUTNUMBERED -> "parry if outnumbered";
            case ASK_STANCE -> "ask stance";
            case BEST_CHANCE -> "target best chance";
            case DEAREST -> "target dearest";
            case FINISH_THE_FALLEN -> "finish the fallen";
            case ASK_TARGET -> "ask target";
            case THROUGH_IF_IT_REACHES -> "charge through friends";
            case NEVER_THROUGH -> "never charge through friends";
            case HOLD_AFTER_RALLY -> "hold after rallying";
            case RESUME_AFTER_RALLY -> "rejoin after rallying";
        };
    }
}
