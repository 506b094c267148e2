package montjoy.bot.command.game;

import java.util.Set;
import java.util.SplittableRandom;
import montjoy.bot.action.Permissions;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.draw.Focus;
import montjoy.bot.export.Export;
import montjoy.bot.export.ExportFile;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Actor;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.GameState;

/** {@code /game import}. */
public record ImportGame(GameService games, ExportFile format) implements Command {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "game import",
                "Carry on a game from another channel or bot",
                OptionSpec.file("file", "What /game export gave", ExportFile.LARGEST)
                        .needed());
    }

    @Override
    public Reply run(Request request) {
        Permissions.checkMayStart(games, request.caller());
        Export export = format.read(request.file("file").orElseThrow().bytes());
        tryOut(export);
        Game game = games.adopt(request.caller(), export.setUp(), export.state(), export.finishedDice(), export.log());
        GameMessages gameMessages = new GameMessages(games, game);
        String news = request.caller().player().shown() + " imports a game."
                + (game.over()
                        ? ""
                        : " Its dice start afresh, under a new commitment, and those thrown before cannot be proved. Take your seats again.");
        return gameMessages.reply(gameMessages.lobby(Message.Delivery.PUBLIC, news));
    }

    /** A file can be whole and still make no sense, so the game is shown and played a step before it is kept. */
    private void tryOut(Export export) {
        GameState state = export.state();
        try {
            GameAdapter adapter = games.ruleSets().adapt(state);
            export.log().forEach(entry -> adapter.tell(entry.events()));
            state.sides().forEach(adapter::force);
            adapter.progress();
            adapter.textMap(Focus.WHOLE_TABLE);
            if (state.inPlay()) {
                Set<FigureId> awaited = Set.copyOf(state.awaited());
                adapter.panel(awaited, "", ControlId.of(ControlVerbs.ORDER, ""));
                adapter.orders()
                        .standBy(Actor.of(awaited), Dice.from(new SplittableRandom(0)))
                        .orElseThrow();
            }
        } catch (RuntimeException senseless) {
            throw new BadInput(
                    "That export is damaged: its parts do not make a game that can be played. Nothing has changed.");
        }
    }
}
