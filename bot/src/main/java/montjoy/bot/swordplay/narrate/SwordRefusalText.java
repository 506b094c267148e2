package montjoy.bot.swordplay.narrate;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import montjoy.bot.narrate.GeneralRefusalText;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.GeneralRefusal;
import montjoy.engine.game.NotYours;
import montjoy.engine.geometry.Inches;
import montjoy.engine.outcome.Refusal;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordRefusal;
import montjoy.engine.swordplay.owntable.OwnFightRules;

/** Why a Sword Play order is illegal, in words. */
public record SwordRefusalText(Fight fight) {

    public String reason(Refusal why) {
        if (why instanceof GeneralRefusal general) {
            return GeneralRefusalText.reason(general);
        }
        if (why instanceof NotYours other) {
            return new SwordWords(fight).name(other.figure()) + " is not your figure.";
        }
        if (why instanceof OwnFightRules.Fault fault) {
            return switch (fault) {
                case BOTH_ABOVE -> "Only one of the two can be above the other.";
                case NOT_MOVED -> "Say who is touching whom, as in `G2 touching M1`.";
            };
        }
        return illegal((SwordRefusal) why);
    }

    private String illegal(SwordRefusal why) {
        SwordWords words = new SwordWords(fight);
        String name = words.name(why.figure());
        String other = why.other() == null ? "" : words.name(why.other());
        Inches distance = requireNonNullElse(why.distance(), Inches.ZERO);
        String move = Words.inches(fight.tables().move());
        return switch (why.fault()) {
            case NOT_IN_PLAY -> "The fight is over.";
            case OUT_OF_TURN ->
                name + (toGo(why.figure()) ? " goes later this turn. " : " has already gone this turn. ")
                        + "Play is waiting for " + other + ".";
            case WRONG_CHOICE -> name + " has a different choice to make now.";
            case OUT_OF_ACTION -> name + absent(why.figure());
            case PRONE -> name + " is prone, and cannot move or start a fight (SA10).";
            case PINNED -> name + " is engaged with " + other + ", and must fight (SA24).";
            case NOT_AN_ENEMY -> other + " is on the same side as " + name + ".";
            case TARGET_GONE -> other + absent(requireNonNull(why.other()));
            case OUT_OF_REACH ->
                distance.within(fight.tables().move())
                        ? name + " has no way to " + other + " within a move of " + move + "."
                        : other + " is " + Words.inches(distance) + " from " + name + ", and a move is " + move + ".";
            case NO_LEAP -> name + " has no jump or swing that reaches " + other + ".";
            case TOO_FAR ->
                "That is " + (distance.toTenth().equals(fight.tables().move().toTenth()) ? "just over " : "")
                        + Words.inches(distance) + " for " + name + ", and a move is " + move + ".";
            case BLOCKED ->
                distance.within(Inches.TOUCHING)
                        ? name + " cannot move that way at all."
                        : name + " cannot end a move there, and can go only " + Words.inches(distance) + " that way.";
            case NOT_FLEEING -> name + " is not fleeing, and nobody is pushed off the table (SA19, SA32).";
            case HAS_GONE -> name + " has already gone this turn.";
            case NO_QUARRY -> other + " is not an enemy who is still fighting.";
            case NO_ROOM -> "There is no room for " + name + " to stand there.";
            case OFF_THE_TABLE -> "That is off the table.";
            case NO_WAY -> name + " can get no nearer to it.";
            case ALREADY_THERE -> name + " is already there.";
            case NO_SUCH_PLACE -> "There is no such place.";
            case NOT_BACKWARDS -> other + " must be pushed away from " + name + ", or at most sideways (SA30).";
        };
    }

    private boolean toGo(FigureId figure) {
        return fight.turn().toGo().stream().anyMatch(group -> group.contains(figure));
    }

    private String absent(FigureId figure) {
        return fight.fighter(figure).posture() == Fighter.Posture.RESERVE
                ? " has yet to arrive."
                : " is out of the fight.";
    }
}
