package montjoy.bot.command.umpire;

import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.action.Improvisation;
import montjoy.bot.action.UmpireSuggestions;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.log.SessionEvent;
import montjoy.bot.session.GameService;
import montjoy.engine.game.Amendable;
import montjoy.engine.game.Transition;
import montjoy.engine.game.UmpireModifier;

/** {@code /umpire modifier}. */
public record AddModifier(GameService games) implements Command {
    private static final int MOST = 6;

    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "umpire modifier",
                "Help or hinder someone's fighting, for a reason of your own",
                CorrectFigure.FIGURE,
                OptionSpec.number(
                                "by",
                                "Added to a swordsman's score; in a battle, to each figure's dice to hit",
                                -MOST,
                                MOST)
                        .needed(),
                OptionSpec.text("reason", "Such as: sun in his eyes", 60).needed(),
                OptionSpec.oneOf(
                        "lasts", "By default, one exchange, volley or melee", List.of("once", "until-removed")));
    }

    @Override
    public Reply run(Request request) {
        Improvisation umpire = Improvisation.by(games, request.caller());
        umpire.checkRoom();
        UmpireModifier modifier = new UmpireModifier(
                umpire.figures(request.text("figure").orElse("")),
                request.number("by").orElse(0),
                Markup.oneLine(request.text("reason").orElse("")),
                request.text("lasts").orElse("once").equals("once"));
        if (modifier.value() == 0 || modifier.reason().isBlank()) {
            throw new BadInput("A modifier needs a `reason`, and a number other than 0.");
        }
        Amendable terms = umpire.terms();
        return umpire.change(
                new Transition<>(
                        terms.amended(
                                terms.turnLimit(),
                                Stream.concat(terms.modifiers().stream(), Stream.of(modifier))
                                        .toList()),
                        List.of(new SessionEvent.Improvised(
                                modifier.once()
                                        ? SessionEvent.Invention.MODIFIER_ONCE
                                        : SessionEvent.Invention.MODIFIER,
                                modifier.figures(),
                                null,
                                modifier.value(),
                                modifier.reason()))),
                "");
    }

    @Override
    public List<Choice> complete(Request request, String option) {
        return UmpireSuggestions.of(games, request, option);
    }
}
