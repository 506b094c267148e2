package montjoy.bot.toy;

import java.util.List;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.ComputerPlayer;
import montjoy.engine.game.Level;
import montjoy.engine.game.Opponent;
import montjoy.engine.game.Playout;
import montjoy.engine.game.SideId;

/** A recruit always pulls, and a veteran first bets on the six. */
final class TugComputer implements ComputerPlayer<Tug, TugOrder> {
    @Override
    public TugRules rules() {
        return TugRules.RULES;
    }

    @Override
    public List<TugOrder> orders(Tug view, SideId side, Level level, Dice whim) {
        TugOrder pull = new TugOrder.Pull(view.puller());
        return switch (level) {
            case RANDOM -> List.of(whim.pick(List.of(pull, new TugOrder.Lean(view.puller()))));
            case RECRUIT, MOB, HOLD -> List.of(pull);
            case VETERAN -> List.of(new TugOrder.Bet(view.puller(), 6), pull);
        };
    }

    @Override
    public Playout<Tug> playOut(Tug setUp, Opponent players, Dice dice) {
        return new Playout<>(reply(setUp.nextGo().state(), players, dice).state(), List.of());
    }
}
