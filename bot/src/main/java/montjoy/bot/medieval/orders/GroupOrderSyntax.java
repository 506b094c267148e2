package montjoy.bot.medieval.orders;

import static java.util.Objects.requireNonNull;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import montjoy.bot.medieval.narrate.OrderWords;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.OrderTarget;
import montjoy.engine.text.Names;

/**
 * A group's order in the form that the parser and the codec both read. Unlike {@link OrderWords}, it may not be reworded.
 *
 * @param foe how to name whom it is aimed at
 * @param friend how to name another group of its own side
 * @param place how to name a point
 */
public record GroupOrderSyntax(
        Function<OrderTarget, String> foe, UnaryOperator<String> friend, Function<Point, String> place)
        implements GroupOrder.Visitor<String> {

    @Override
    public String move(GroupOrder.Move order) {
        String far = order.distance() == null ? "" : " " + order.distance();
        String whom = order.foe() == null ? "" : foe.apply(order.foe());
        String ours = order.friend() == null ? "" : friend.apply(order.friend());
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
                    case LINE -> "line " + place.apply(requireNonNull(order.point()));
                    case FOLLOW -> "follow " + ours;
                    case GUARD -> "guard " + ours;
                    case BEHIND -> "go behind " + ours;
                    case BESIDE -> (hand.isEmpty() ? "go beside " : "go " + hand + " of ") + ours;
                    case PACE -> "keep pace with " + ours;
                    case WITH -> "stay with " + ours;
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
        return "frontage " + order.files();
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
                + (order.otherwise() == null ? "" : " else " + foe.apply(order.otherwise()))
                + (order.within() == null ? "" : " within " + order.within());
    }

    @Override
    public String charge(GroupOrder.Charge order) {
        if (order.foe() == null) {
            return "no charge";
        }
        return "charge " + foe.apply(order.foe()) + side(order.aspect()) + (order.anyway() ? " anyway" : "")
                + (order.within() == null ? "" : " if within " + order.within())
                + (order.allReach() ? " only if all reach" : "");
    }

    static String side(ChargeSide aspect) {
        return switch (aspect) {
            case FRONT -> "";
            case FLANK -> " in the flank";
            case REAR -> " in the rear";
            case SURROUND -> " all round";
        };
    }

    @Override
    public String strike(GroupOrder.Strike order) {
        return "strike " + foe.apply(order.foe());
    }

    @Override
    public String habit(GroupOrder.Habit order) {
        return phrase(order);
    }

    public static String phrase(GroupOrder.Habit habit) {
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
            case RESUME_AFTER_RALLY -> "resume after rallying";
        };
    }
}
