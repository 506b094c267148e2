package montjoy.bot.command.umpire;

import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.action.Permissions;
import montjoy.bot.action.UmpireSuggestions;
import montjoy.bot.announce.GameMessages;
import montjoy.bot.announce.StepAnnouncer;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.OptionSpec;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.ruleset.GameAdapter;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.StepCommitter;
import montjoy.engine.dice.CommittedDice;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Transition;

/** A command with which the umpire corrects some figures. */
interface CorrectFigure extends Command {
    OptionSpec FIGURE = OptionSpec.suggested(
                    "figure", "A figure; in a battle also a group, or some of one: 2 pikes", 100)
            .needed();

    GameService games();

    Transition<GameState> correct(GameAdapter game, String figure, Request request, Dice dice);

    @Override
    default Reply run(Request request) {
        Caller caller = request.caller();
        Game game = Permissions.betweenThrows(Permissions.started(
                Permissions.umpiring(games().unfinished(caller.channel()), caller, "correct the game")));
        CommittedDice dice = game.dice().open();
        Transition<GameState> step =
                correct(games().adapt(game), request.text(FIGURE.name()).orElse(""), request, dice);
        return new StepAnnouncer(games(), GameMessages.asUmpire(caller))
                .announce(new StepCommitter(games()).commit(caller, game, step, dice));
    }

    @Override
    default List<Choice> complete(Request request, String option) {
        return Choice.matching(
                request.text(option).orElse(""),
                games().store().peek(request.caller().channel()).stream().flatMap(game -> suggestions(game, option)));
    }

    default Stream<Choice> suggestions(Game game, String option) {
        return UmpireSuggestions.figures(game);
    }
}
