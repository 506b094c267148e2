package montjoy.bot.command.me;

import java.util.Map;
import montjoy.bot.action.ResultCounter;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.Request;
import montjoy.bot.command.Command;
import montjoy.bot.narrate.DiceStatsText;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.Profile;

/** {@code /me stats}. */
public record MyStats(GameService games) implements Command {
    @Override
    public CommandSpec spec() {
        return CommandSpec.of("me stats", "See your results, and how your dice have fallen");
    }

    @Override
    public boolean usesGame() {
        return false;
    }

    @Override
    public Reply run(Request request) {
        Player me = request.caller().player();
        Profile.Career career = games.store().profiles().profile(me.id()).record();
        for (Map.Entry<ChannelId, Game> playing : games.store().gamesOf(me.id()).entrySet()) {
            Game game = playing.getValue();
            career = game.over()
                    ? career
                    : career.and(ResultCounter.career(games.adapt(game), game, me, games.log(playing.getKey(), game)));
        }
        return Reply.of(Message.privately("You have won " + career.won() + ", drawn " + career.drawn() + " and lost "
                        + career.lost() + ".\nYour side's dice, in those games and any that you are playing: "
                        + DiceStatsText.chart(career.faces())))
                .with(Map.of(
                        "won", career.won(), "drawn", career.drawn(), "lost", career.lost(), "faces", career.faces()));
    }
}
