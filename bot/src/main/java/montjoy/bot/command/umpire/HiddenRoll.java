package montjoy.bot.command.umpire;

import java.util.List;
import montjoy.bot.action.Improvisation;
import montjoy.bot.action.Permissions;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.quick.DiceInput;
import montjoy.bot.quick.RevealedRolls;
import montjoy.bot.quick.RollReply;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.Umpiring;
import montjoy.engine.dice.Dice;
import montjoy.engine.dice.notation.Formula;

/** {@code /umpire roll}. Its {@code dice} are not the game's, which anyone can work out afterwards. */
public record HiddenRoll(GameService games, Dice dice) implements Command {
    private static final int LONGEST = 600;

    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "umpire roll",
                "Any player: make a roll that only you and the umpire see",
                OptionSpec.text("dice", "Such as 1d6 or 2d6+1", 100).needed(),
                OptionSpec.text("label", "What the roll is for", 100));
    }

    @Override
    public Reply run(Request request) {
        Caller caller = request.caller();
        Game game = Permissions.started(games.unfinished(caller.channel()));
        if (!Permissions.umpires(game, caller)) {
            Permissions.sidesOf(game, caller.player());
        }
        List<Formula> formulas = DiceInput.read(request.text("dice").orElse(""));
        String label =
                request.text("label").orElse(formulas.get(formulas.size() - 1).label());
        Reply roll = new RollReply(dice, new RevealedRolls())
                .roll(
                        caller.player(),
                        formulas,
                        label.isEmpty() ? "" : " for " + Markup.escape(label),
                        DiceInput.labelNote(formulas),
                        true);
        Message own = Message.privately(roll.messages().get(0).marked());
        Umpiring.Note note = new Umpiring.Note(
                game.umpiring().serial() + 1,
                Umpiring.Kind.ROLL,
                List.of(),
                null,
                caller.player().id(),
                Markup.shorten(own.text(), LONGEST));
        SessionEvent.Improvised event =
                new SessionEvent.Improvised(SessionEvent.Invention.ROLL, List.of(), null, 0, null);
        return new Improvisation(games, caller, game)
                .aside(game.umpiring().with(note), event, "**" + caller.player().shown() + ":**", note)
                .and(own)
                .with(roll.result());
    }
}
