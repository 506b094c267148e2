package montjoy.bot.command.umpire;

import java.util.List;
import montjoy.bot.action.Improvisation;
import montjoy.bot.action.UmpireSuggestions;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.session.GameService;
import montjoy.bot.session.Umpiring;

/** {@code /umpire note}. */
public record AddNote(GameService games) implements Command {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "umpire note",
                "Put a note on a figure, for everyone or for one side",
                OptionSpec.text("text", "Such as: carries the Queen's letter", Improvisation.LONGEST_TEXT)
                        .needed(),
                OptionSpec.suggested("figure", "Whom it is about, if anyone", 100),
                OptionSpec.suggested("side", "The only side that may read it; by default, everyone", 100));
    }

    @Override
    public Reply run(Request request) {
        Improvisation umpire = Improvisation.by(games, request.caller());
        return umpire.note(
                Umpiring.Kind.NOTE,
                request.text("figure").map(umpire::figures).orElse(List.of()),
                request.text("side").map(umpire::side).orElse(null),
                request.text("text").orElse(""));
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        return UmpireSuggestions.of(games, request, option);
    }
}
