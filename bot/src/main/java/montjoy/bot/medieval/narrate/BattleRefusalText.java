package montjoy.bot.medieval.narrate;

import static java.util.Objects.requireNonNullElse;

import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.GeneralRefusalText;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.GeneralRefusal;
import montjoy.engine.game.NotYours;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.owntable.OwnBattleRules;
import montjoy.engine.medieval.play.OrderRefusal;
import montjoy.engine.medieval.play.SheetEditor;
import montjoy.engine.outcome.Refusal;

/** Why a battle order is refused, in words. */
public final class BattleRefusalText {
    private BattleRefusalText() {}

    /** For a refusal that is not of a declaration. */
    public static String reason(Battle battle, Refusal why) {
        if (why instanceof GeneralRefusal general) {
            return GeneralRefusalText.reason(general);
        }
        if (why instanceof NotYours other) {
            BattleWords words = new BattleWords(battle);
            return "You do not command "
                    + words.theGroup(words.soldier(other.figure()).who()) + ".";
        }
        return why == OwnBattleRules.Fault.ALREADY_DECLARED
                ? "Some of them have been declared since, so nothing was done."
                : reason((OrderRefusal) why);
    }

    private static String reason(OrderRefusal why) {
        String group = Markup.escape(why.group());
        String distance = Words.inches(requireNonNullElse(why.distance(), Inches.ZERO));
        return switch (why.fault()) {
            case NOT_IN_PLAY -> "The battle is over.";
            case NO_SUCH_GROUP -> "You have no group called " + group + ".";
            case WIPED_OUT -> "None of " + group + " is left standing.";
            case NO_MISSILES -> group + " have nothing to shoot with. They can `charge` or `close on` the enemy.";
            case TOO_FAR -> group + " move at most " + distance + " a turn. `advance` goes as far as they can.";
            case OFF_THE_TABLE -> "That is off the table.";
            case OUTSIDE_ZONE -> "You deploy within " + distance + " of your own edge.";
            case NOT_DEPLOYED ->
                "Moves come after deployment. For now, say where they stand: `deploy left`, `deploy back centre` or `deploy 12,6`.";
            case NO_SUCH_FOE -> "None of that enemy is left.";
            case IN_RESERVE -> group + " have yet to arrive. They take orders from the turn on which they come.";
            case NO_SUCH_FRIEND -> "Name another of your groups that is on the table.";
            case NOTHING_TO_LINE ->
                "Only a hedge, a low wall, a ditch or stakes can be lined. `go to` takes them anywhere else.";
            case NO_DESTINATION -> "A waypoint needs somewhere to go after it, as in `go to 12,8 via 5,8`.";
            case NAME_TAKEN -> "You already have a group called " + group + ".";
            case TOO_MANY_GROUPS ->
                "A side has at most " + SheetEditor.MOST_GROUPS + " groups. `join` puts two together.";
            case BAD_DETACHMENT ->
                "Detach some of one group, but not all: `detach 4 pikes as Guard`, or `detach E3 E4 as Guard`.";
            case UNLIKE_TROOPS -> group + " can join only another of your groups with the same troops and mounts.";
        };
    }
}
