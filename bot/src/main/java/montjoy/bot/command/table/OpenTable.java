package montjoy.bot.command.table;

import java.util.Map;
import java.util.function.BiFunction;
import montjoy.bot.action.Permissions;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.TableLink;
import montjoy.bot.session.TableLinks;

/** {@code /table}, and the Table button: a private link to play, to watch or to edit scenarios. */
public record OpenTable(GameService games) implements Command {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "table",
                "Get a link to the web table, to move figures with a finger",
                OptionSpec.flag("watch", "A link that only watches, which you can share"),
                OptionSpec.flag("edit", "A link to the scenario editor"));
    }

    @Override
    public Reply run(Request request) {
        checkServed();
        if (!request.flag("edit")) {
            return link(request.caller(), games.current(request.caller().channel()), request.flag("watch"));
        }
        if (request.flag("watch")) {
            throw new BadInput("Ask for `watch` or `edit`, not both.");
        }
        Permissions.checkMayStart(games, request.caller());
        return reply(
                "The scenario editor",
                "Whoever has it can start a game here as you.",
                games.links().issue(request.caller(), TableLink.Role.EDIT, null));
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(ControlVerbs.TABLE, (press, id) -> {
            checkServed();
            return link(press.caller(), games.unfinished(press.caller().channel(), id), false);
        });
    }

    private Reply link(Caller caller, Game game, boolean onlyWatch) {
        if (!(games.adapt(game) instanceof GameAdapter.OnMap)) {
            throw new BadInput("This game is on your own table, so I have no map of it to show.");
        }
        boolean plays = !onlyWatch && game.people().stream().anyMatch(caller.player()::is);
        String link = games.links().issue(caller, plays ? TableLink.Role.PLAY : TableLink.Role.WATCH, game);
        return plays
                ? reply(
                        "Your place at the table",
                        "Keep it to yourself: whoever has it plays as you. `/table watch:true` gives one to share.",
                        link)
                : reply("Watch this game", "It shows only what the channel sees, so you can share it.", link);
    }

    private void checkServed() {
        if (games.links().site().isEmpty()) {
            throw new BadInput(
                    "The web table is off here. Whoever runs me can turn it on with `WEB_PORT`. Everything can still be done in the chat.");
        }
    }

    private static Reply reply(String heading, String care, String link) {
        return Reply.of(Message.privately("**" + heading + "**\n<" + link + ">\n-# " + care + " It lasts "
                        + TableLinks.LIFE.toDays() + " days, or until you ask for another."))
                .with(Map.of("link", link));
    }
}
