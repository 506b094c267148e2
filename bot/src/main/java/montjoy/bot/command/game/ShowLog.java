package montjoy.bot.command.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.chat.Attachment;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Button;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Pages;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.chat.Row;
import montjoy.bot.command.Command;
import montjoy.bot.log.LogEntry;
import montjoy.bot.narrate.Words;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameId;
import montjoy.bot.session.GameService;
import montjoy.bot.session.GameStore;

/** {@code /game log}, and the Details buttons: every die, a page at a time. */
public record ShowLog(GameService games) implements Command {
    private static final int PAGE = Message.LONGEST - 50;

    @Override
    public CommandSpec spec() {
        return CommandSpec.of("game log", "Read the whole game so far, with every die");
    }

    @Override
    public Reply run(Request request) {
        ChannelId channel = request.caller().channel();
        Game game = games.current(channel);
        List<String> lines = lines(channel, game, 1, game.revision());
        Message last = page(
                Message.Delivery.PRIVATE,
                lines,
                new ControlId(ControlVerbs.DETAILS, game.id().text(), 1, ""),
                // The revision counts the edits to sealed sheets, so it stays out of the buttons.
                game.state().sealsOrders() ? Integer.MAX_VALUE : game.revision(),
                Integer.MAX_VALUE);
        Attachment whole = Attachment.text("log.txt", Markup.plain(String.join("\n", lines)) + "\n", "The whole log");
        return new GameMessages(games, game).reply(last.attaching(List.of(whole)));
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(ControlVerbs.DETAILS, (press, id) -> {
            ChannelId channel = press.caller().channel();
            Game game = games.store().find(channel, new GameId(id.game())).orElseGet(() -> gone(channel));
            String[] parts = id.argument().split(":", 2);
            long to = Long.parseLong(parts[0]);
            List<String> lines = lines(channel, game, id.number(), to);
            return Reply.of(
                    parts.length == 1
                            ? page(Message.Delivery.PRIVATE, lines, id, to, 1)
                            : page(Message.Delivery.REPLACE, lines, id, to, Integer.parseInt(parts[1])));
        });
    }

    private Game gone(ChannelId channel) {
        // If the channel's save is damaged, that is the thing to report.
        games.current(channel);
        throw new BadInput("I no longer have that game.");
    }

    private List<String> lines(ChannelId channel, Game game, long from, long to) {
        GameStore.History history = games.store().history(channel, game.id(), from, Math.min(to, game.revision()));
        List<String> lines = new ArrayList<>(
                games.adapt(game).tell(LogEntry.eventsOf(history.entries())).details());
        if (history.missing() > 0) {
            lines.add("*The log file is damaged: " + Words.count(history.missing(), "step") + " could not be read.*");
        }
        return lines.isEmpty() ? List.of("No dice were thrown.") : lines;
    }

    private static Message page(Message.Delivery delivery, List<String> lines, ControlId id, long to, int wanted) {
        List<String> pages = Pages.of(lines, PAGE);
        int page = Math.max(1, Math.min(wanted, pages.size()));
        List<Button> turns = new ArrayList<>();
        if (page > 1) {
            turns.add(Button.plain(id.with(ControlVerbs.DETAILS, to + ":" + (page - 1)), "Earlier"));
        }
        if (page < pages.size()) {
            turns.add(Button.plain(id.with(ControlVerbs.DETAILS, to + ":" + (page + 1)), "Later"));
        }
        return Message.of(
                        delivery,
                        pages.get(page - 1) + (turns.isEmpty() ? "" : "\n-# Page " + page + " of " + pages.size()))
                .with(Row.of(turns));
    }
}
