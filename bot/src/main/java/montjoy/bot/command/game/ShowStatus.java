package montjoy.bot.command.game;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import montjoy.bot.action.Permissions;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Row;
import montjoy.bot.command.Command;
import montjoy.bot.draw.Focus;
import montjoy.bot.log.LogEntry;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;

/** {@code /game status}. A player is first told what they have missed. */
public record ShowStatus(GameService games) implements Command {
    private static final int LONGEST_NEWS = 1700;

    @Override
    public CommandSpec spec() {
        return CommandSpec.of("game status", "Catch up: what you missed, the map and whose go it is");
    }

    @Override
    public Reply run(Request request) {
        Caller caller = request.caller();
        Game game = games.current(caller.channel());
        GameMessages gameMessages = new GameMessages(games, game);
        String opening = (game.inLobby() ? "" : gameMessages.overview() + "\n")
                + gameMessages.asides(caller.player(), Permissions.umpires(game, caller));
        Message standing = gameMessages
                .standing(caller.player(), opening)
                .attaching(gameMessages.pictures().map(Focus.WHOLE_TABLE));
        return gameMessages.reply(Stream.concat(missed(caller, game).stream(), Stream.of(standing))
                .toArray(Message[]::new));
    }

    private Optional<Message> missed(Caller caller, Game game) {
        Long acted = game.past().acted().get(caller.player().id().text());
        if (acted == null
                || acted == game.revision()
                || game.seats().sidesOf(caller.player()).isEmpty()) {
            return Optional.empty();
        }
        List<LogEntry> since =
                games.store().history(caller.channel(), game.id(), acted + 1, game.revision()).entries().stream()
                        .filter(entry -> !entry.events().isEmpty())
                        .toList();
        String news = games.adapt(game).tell(LogEntry.eventsOf(since)).summary(LONGEST_NEWS);
        return news.isEmpty()
                ? Optional.empty()
                : Optional.of(Message.privately("**Since you last acted**\n" + news)
                        .with(Row.of(Button.plain(
                                new ControlId(
                                        ControlVerbs.DETAILS,
                                        game.id().text(),
                                        since.get(0).revision(),
                                        String.valueOf(
                                                since.get(since.size() - 1).revision())),
                                "All that I missed"))));
    }
}
