package montjoy.bot.command.umpire;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import montjoy.bot.action.Permissions;
import montjoy.bot.announce.UmpireNotes;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.ControlVerbs;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Pages;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.Umpiring;

/** {@code /umpire notes}, and the button under a secret. */
public record ShowNotes(GameService games) implements Command {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "umpire notes", "Anyone: see the modifiers, notes, objectives and hidden rolls that you may know of");
    }

    @Override
    public Reply run(Request request) {
        Caller caller = request.caller();
        Game game = games.current(caller.channel());
        List<String> lines =
                new UmpireNotes(games.adapt(game), game).lines(caller.player(), Permissions.umpires(game, caller));
        return Reply.of(
                Pages.of(lines.isEmpty() ? List.of("There is nothing for you to know.") : lines, Message.LONGEST)
                        .stream()
                        .map(Message::privately)
                        .toList());
    }

    @Override
    public Map<String, BiFunction<Press, ControlId, Reply>> controls() {
        return Map.of(ControlVerbs.NOTE, (press, id) -> {
            Caller caller = press.caller();
            Game game = games.current(caller.channel());
            Umpiring.Note note = game.umpiring().notes().stream()
                    .filter(it -> it.number() == id.number() && game.id().text().equals(id.game()))
                    .findFirst()
                    .orElseThrow(() -> new BadInput("That is no longer in play."));
            if (!Permissions.umpires(game, caller) && !note.readableBy(caller.player(), game.seats())) {
                throw new BadInput("That is not for your eyes.");
            }
            return Reply.of(Message.privately(new UmpireNotes(games.adapt(game), game).words(note)));
        });
    }
}
