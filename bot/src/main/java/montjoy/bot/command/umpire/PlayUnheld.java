package montjoy.bot.command.umpire;

import java.util.List;
import montjoy.bot.action.Improvisation;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.narrate.Words;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.UnheldFigures;

/** {@code /umpire play}. An umpire with no seat need not say it: his first order does the same. */
public record PlayUnheld(GameService games) implements Command {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of("umpire play", "Play the figures that nobody holds, until someone takes them");
    }

    @Override
    public Reply run(Request request) {
        Caller caller = request.caller();
        Game before = Improvisation.by(games, caller).game();
        Game taken = new UnheldFigures(before).takenUpBy(caller.player());
        if (taken.equals(before)) {
            throw new BadInput("Every figure has a player.");
        }
        GameMessages messages = new GameMessages(games, games.commit(caller, taken, List.of()));
        return messages.reply(messages.seatsChanged(
                before,
                GameMessages.asUmpire(caller) + " I will play the "
                        + Words.count(new UnheldFigures(before).all().size(), "figure") + " that nobody holds."));
    }
}
