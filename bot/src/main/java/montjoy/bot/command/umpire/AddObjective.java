package montjoy.bot.command.umpire;

import java.util.List;
import montjoy.bot.action.Improvisation;
import montjoy.bot.action.Permissions;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.session.GameService;
import montjoy.bot.session.Umpiring;

/** {@code /umpire objective}. */
public record AddObjective(GameService games) implements Command {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "umpire objective",
                "Give a side a secret objective, which is revealed at the end",
                OptionSpec.suggested("side", "Whose it is", 100).needed(),
                OptionSpec.text("text", "Such as: take Jussac alive", Improvisation.LONGEST_TEXT)
                        .needed());
    }

    @Override
    public Reply run(Request request) {
        Improvisation umpire = Improvisation.by(games, request.caller());
        return umpire.note(
                Umpiring.Kind.OBJECTIVE,
                List.of(),
                umpire.side(request.text("side").orElse("")),
                request.text("text").orElse(""));
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        return Permissions.sides(games, request);
    }
}
