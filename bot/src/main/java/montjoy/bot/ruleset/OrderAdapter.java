package montjoy.bot.ruleset;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Choice;
import montjoy.bot.chat.Form;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Actor;
import montjoy.engine.game.ComputerPlayer;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Measure;
import montjoy.engine.game.Opponent;
import montjoy.engine.game.RuleSet;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.outcome.Outcome;
import montjoy.engine.outcome.Refusal;

/** Turns what comes from players, deadlines and the computer into one game's orders {@code O}, and gives them to its rules. */
public interface OrderAdapter<S extends GameState, O> {
    S game();

    RuleSet<S, O> rules();

    OrderCodec<O> codec();

    /** Absent where the computer cannot play. */
    default Optional<ComputerPlayer<S, O>> computer() {
        return Optional.empty();
    }

    /** Reads each line when its turn comes, as an earlier one may change what it means. Each stands or falls alone. */
    OrderResult typed(List<String> lines, Actor actor, Dice dice);

    /** Whether the line names the figures that it is for, and does not leave that to the game. */
    boolean addressed(String line, Set<FigureId> theirs);

    /** Autocomplete for typed orders. */
    List<Choice> suggest(String typed, Set<FigureId> theirs);

    /** Why an order was refused, in Markdown. */
    String reason(Refusal why);

    /** What the player is told of orders that were accepted, beyond their events. */
    default List<String> notes(S after, List<O> accepted, Actor actor) {
        return List.of();
    }

    /** What the player could do instead of orders that were refused. */
    default List<String> advice(List<O> refused, Actor actor) {
        return List.of();
    }

    /** Carries out the code of a button or a menu's entry, or a form's codes, one to a line. */
    default OrderResult pressed(String code, Actor actor, Dice dice) {
        List<O> orders;
        try {
            orders = Stream.of(code.split("\n", -1))
                    .filter(it -> !it.equals(Form.NO_CHANGE))
                    .flatMap(it -> codec().read(it, actor.figures()).stream())
                    .toList();
        } catch (BadInput bad) {
            return OrderResult.of(Transition.at(game()), List.of(OrderResult.Rejection.of(code, bad)));
        }
        return rules().apply(game(), actor, orders, dice)
                .either(
                        step -> OrderResult.of(step, List.of()).noting(notes(step.state(), orders, actor)),
                        why -> OrderResult.of(
                                        Transition.at(game()),
                                        List.of(OrderResult.Rejection.of(code, why, reason(why))))
                                .advising(advice(orders, actor)));
    }

    /** G4: moves play past a player who does not answer. */
    default Outcome<Transition<GameState>> standBy(Actor absent, Dice dice) {
        return rules().apply(game(), absent, rules().standBy(game(), absent.figures()), dice)
                .map(step -> step.map(state -> state));
    }

    /** Answers whatever waits on the computer. */
    default Transition<GameState> computerReply(Opponent opponent, Dice dice) {
        return computer()
                .map(it -> it.reply(game(), opponent, dice))
                .orElse(Transition.at(game()))
                .map(state -> state);
    }

    default GameState seenBy(Set<SideId> sides) {
        return rules().seenBy(game(), sides);
    }

    /** A line of a simulation's report, in plain text, for a total of what its computer counts. */
    default String describe(Measure total) {
        return total.key() + ": " + total.part() + " of " + total.whole();
    }
}
