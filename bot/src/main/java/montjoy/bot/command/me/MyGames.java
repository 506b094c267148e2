package montjoy.bot.command.me;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;

/** {@code /me games}. */
public record MyGames(GameService games) implements Command {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of("me games", "List your games, and where you are awaited");
    }

    @Override
    public boolean usesGame() {
        return false;
    }

    @Override
    public Reply run(Request request) {
        Player me = request.caller().player();
        Predicate<Game> waits = game -> game.awaited().stream().anyMatch(me::is);
        List<Map.Entry<ChannelId, Game>> mine = games.store().gamesOf(me.id()).entrySet().stream()
                .filter(it -> !it.getValue().over())
                .sorted(Comparator.comparing(it -> !waits.test(it.getValue())))
                .toList();
        String text = mine.stream()
                .map(it -> "- " + it.getKey().mention() + " **"
                        + Markup.escape(it.getValue().state().title()) + "**: "
                        + standing(it.getValue(), waits.test(it.getValue())))
                .collect(joining("\n"));
        return Reply.of(Message.privately(
                        mine.isEmpty() ? "You are in no game just now. `/game new` sets one up." : text))
                .with(Map.of(
                        "games",
                        mine.stream()
                                .map(it -> Map.of(
                                        "channel",
                                        it.getKey().text(),
                                        "title",
                                        it.getValue().state().title(),
                                        "awaited",
                                        waits.test(it.getValue())))
                                .toList()));
    }

    private String standing(Game game, boolean awaited) {
        if (!game.started()) {
            return "not started.";
        }
        String turn = game.state().turn() == 0
                ? "deploying, "
                : "turn " + game.state().turn() + ", ";
        return turn
                + (awaited
                        ? "**waiting for you**."
                        : "waiting for "
                                + new GameMessages(games, game).prompt().awaited(false) + ".");
    }
}
