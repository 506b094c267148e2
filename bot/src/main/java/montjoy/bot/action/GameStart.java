package montjoy.bot.action;

import montjoy.bot.announce.StepAnnouncer;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Press;
import montjoy.bot.chat.Reply;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.PendingThrow;
import montjoy.bot.session.StepCommitter;
import montjoy.engine.dice.CommittedDice;
import org.jspecify.annotations.Nullable;

/** Begins a game whose sides are ready. */
public record GameStart(GameService games) {
    public Reply begin(Caller caller, Game game, Press.@Nullable Source source) {
        return new DiceRequests(games, caller, source)
                .ask(game, PendingThrow.Order.START)
                .orElseGet(() -> {
                    CommittedDice dice = game.dice().open();
                    StepAnnouncer announcer =
                            new StepAnnouncer(games, GameOptions.houseRules(game, games.adapt(game)), source);
                    return announcer.announce(new StepCommitter(games)
                            .commit(caller, game, game.state().begin(dice), dice, announcer));
                });
    }
}
