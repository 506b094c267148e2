package montjoy.bot.command.umpire;

import java.util.List;
import montjoy.bot.action.Improvisation;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.session.GameService;
import montjoy.engine.game.Amendable;
import montjoy.engine.game.Transition;

/** {@code /umpire turns}. */
public record AddTurns(GameService games) implements Command {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "umpire turns",
                "Give the game more turns",
                OptionSpec.number("more", "How many", 1, 100).needed());
    }

    @Override
    public Reply run(Request request) {
        Improvisation umpire = Improvisation.by(games, request.caller());
        Amendable terms = umpire.terms();
        Integer limit = terms.turnLimit();
        if (limit == null) {
            throw new BadInput("This game has no turn limit.");
        }
        int longer = limit + request.number("more").orElse(1);
        return umpire.change(
                new Transition<>(
                        terms.amended(longer, terms.modifiers()),
                        List.of(new SessionEvent.Improvised(
                                SessionEvent.Invention.TURNS, List.of(), null, longer, null))),
                "");
    }
}
