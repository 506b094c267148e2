package montjoy.bot.command.game;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import montjoy.bot.action.ArmyEditor;
import montjoy.bot.action.GameStart;
import montjoy.bot.action.Permissions;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.narrate.Words;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.UnheldFigures;
import montjoy.engine.game.SideId;
import org.jspecify.annotations.Nullable;

/** {@code /game start}, and the Start button. */
public record StartGame(GameService games) implements Command {

    @Override
    public CommandSpec spec() {
        return CommandSpec.of("game start", "Begin, once each side has a player");
    }

    @Override
    public Reply run(Request request) {
        return start(request.caller(), games.unfinished(request.caller().channel()), null);
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(
                ControlVerbs.START,
                (press, id) ->
                        start(press.caller(), games.unfinished(press.caller().channel(), id), press.source()));
    }

    private Reply start(Caller caller, Game game, Press.@Nullable Source source) {
        GameMessages gameMessages = new GameMessages(games, game);
        if (game.started() || game.throwing() != null) {
            return gameMessages
                    .reply(gameMessages.standing(caller.player(), "The game has already started."))
                    .refused();
        }
        if (!game.host().is(caller.player())) {
            Permissions.sidesOf(game, caller.player());
        }
        List<String> empty = game.state().sides().stream()
                .filter(side -> game.seats().on(side).isEmpty())
                .map(Words::side)
                .toList();
        // An umpire with no seat can play one side himself.
        boolean umpirePlays = empty.size() == 1
                && game.seats().players() > 0
                && game.seats().sidesOf(caller.player()).isEmpty();
        if (!empty.isEmpty() && !umpirePlays) {
            throw new BadInput(
                    "Nobody plays " + Words.or(empty)
                            + " yet. `/game join` takes a seat, `/game computer` gives it to the computer, and one person may take both.");
        }
        for (SideId side : game.state().sides()) {
            if (game.state().figures().stream().noneMatch(it -> it.side().equals(side))) {
                throw new BadInput(Words.capital(Words.side(side)) + " have no figures yet. "
                        + (game.seats().opponent().plays(side)
                                ? Markup.code("/army suggest side:" + side.name()) + " gives the computer some."
                                : "Their player can `/army add` some."));
            }
        }
        ArmyEditor.checkBudget(game, games.adapt(game).forces());
        return new GameStart(games)
                .begin(caller, umpirePlays ? new UnheldFigures(game).takenUpBy(caller.player()) : game, source);
    }
}
