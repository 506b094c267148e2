package montjoy.engine.game;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import montjoy.engine.dice.Dice;

/** The computer, for one way of playing. It chooses from a player's view, without the game's dice. */
public interface ComputerPlayer<S extends GameState, O> {
    RuleSet<S, O> rules();

    /** What it tells a side that play is waiting for. The last order must be legal, and must move play on. */
    List<O> orders(S view, SideId side, Level level, Dice whim);

    /** A whole game from its set-up, with the computer on both sides. Without a turn limit it may never end. */
    Playout<S> playOut(S setUp, Opponent players, Dice dice);

    /** Answers whatever waits on the computer, until only people are awaited. */
    default Transition<S> reply(S state, Opponent opponent, Dice dice) {
        Transition<S> progress = Transition.at(state);
        for (Optional<SideId> up = opponent.awaited(state); up.isPresent(); up = opponent.awaited(progress.state())) {
            progress = progress.and(answer(progress.state(), up.get(), opponent, dice));
        }
        return progress;
    }

    /** Answers once for that side. */
    default Transition<S> answer(S state, SideId side, Opponent opponent, Dice dice) {
        Actor actor = new Actor(state.figuresOf(side), opponent);
        List<O> orders = orders(rules().seenBy(state, Set.of(side)), side, opponent.level(side), opponent.whim());
        Transition<S> progress = Transition.at(state);
        for (O order : orders.subList(0, orders.size() - 1)) {
            // As for a player, a refused order leaves the rest standing.
            progress = rules().apply(progress.state(), actor, List.of(order), dice)
                    .accepted()
                    .map(progress::and)
                    .orElse(progress);
        }
        return progress.and(
                rules().apply(progress.state(), actor, orders.subList(orders.size() - 1, orders.size()), dice)
                        .orElseThrow());
    }
}
