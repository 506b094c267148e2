package montjoy.bot.command.game;

import montjoy.bot.action.Permissions;
import montjoy.bot.action.Rewind;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.PlayHistory;

/** {@code /game undo}. */
public record Undo(GameService games) implements Command {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "game undo",
                "Take back the last step; once a die is rolled, both sides must agree",
                OptionSpec.number("steps", "How many; by default, 1", 1, PlayHistory.MOST_STEPS));
    }

    @Override
    public Reply run(Request request) {
        Caller caller = request.caller();
        Game game = Permissions.started(games.unfinished(caller.channel()));
        return new Rewind(games, request.number("steps").orElse(1)).ask(caller, game);
    }
}
