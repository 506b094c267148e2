package montjoy.bot.command.umpire;

import java.util.stream.Stream;
import montjoy.bot.action.UmpireSuggestions;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Request;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Transition;

/** {@code /umpire move}. */
public record UmpireMove(GameService games) implements CorrectFigure {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of(
                "umpire move",
                "Put a figure somewhere else on the map",
                FIGURE,
                OptionSpec.suggested("to", "Such as: the door, 12,8 or 2 north. In a battle, also: facing ne", 100)
                        .needed());
    }

    @Override
    public Transition<GameState> correct(GameAdapter game, String figure, Request request, Dice dice) {
        if (game.game().ownTable()) {
            throw new BadInput("On your own table, you move the figures. To say who touches whom, use `/order`.");
        }
        return game.corrections().move(figure, request.text("to").orElse(""), dice);
    }

    @Override
    public Stream<Choice> suggestions(Game game, String option) {
        return option.equals("to")
                ? UmpireSuggestions.landmarks(games.adapt(game))
                : CorrectFigure.super.suggestions(game, option);
    }
}
