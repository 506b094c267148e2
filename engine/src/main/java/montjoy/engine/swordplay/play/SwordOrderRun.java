package montjoy.engine.swordplay.play;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Actor;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.GeneralRefusal;
import montjoy.engine.game.Level;
import montjoy.engine.game.Policy;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Transition;
import montjoy.engine.outcome.Refusal;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordRefusal;

/**
 * Checks one player's orders, and carries them out one after another. It lasts for one request, so that a batch shares
 * one limit on the turns that play may run unasked.
 */
public final class SwordOrderRun {
    private final SwordMapPlay play;
    private final Actor actor;
    private final Function<Level, Policy<Fight, SwordAction>> computer;

    SwordOrderRun(SwordGame game, Actor actor, Function<Level, Policy<Fight, SwordAction>> computer, Dice dice) {
        this.actor = actor;
        this.computer = computer;
        Map<SideId, Policy<Fight, SwordAction>> standIns = new HashMap<>();
        actor.opponent().seats().forEach((side, level) -> standIns.put(side, computer.apply(level)));
        play = new SwordMapPlay(game, dice, standIns);
    }

    public SwordGame game() {
        return play.game();
    }

    public Transition<SwordGame> progress() {
        return play.progress();
    }

    /** A refused order changes nothing. */
    public Optional<Refusal> give(SwordOrder order) {
        return actor.lacks(order.figures()).or(() -> order.accept(new Dispatch()));
    }

    /** More orders are coming for these figures, so their standing orders must not spend their activations first. */
    public void expectOrdersFor(Set<FigureId> figures) {
        play.expectOrdersFor(figures);
    }

    /** Plays on, if play has stopped only for an order that was expected. */
    public void resume() {
        play.resume();
    }

    private Optional<Refusal> delegate(Set<FigureId> figures, Policy<Fight, SwordAction> policy) {
        if (!game().hasRun(figures)) {
            return Optional.of(GeneralRefusal.NOTHING_AWAITED);
        }
        play.delegate(figures, policy);
        return Optional.empty();
    }

    private final class Dispatch implements SwordOrder.Visitor<Optional<Refusal>> {
        @Override
        public Optional<Refusal> act(SwordOrder.Act order) {
            FigureId figure = order.choices().get(0).figure();
            play.askOfPushBy(order.askingOfPush() ? figure : null);
            return game().fight().fighter(figure).inAction()
                    ? play.order(order.choices(), actor.figures())
                    : SwordRefusal.to(figure, SwordRefusal.Fault.OUT_OF_ACTION).refusal();
        }

        @Override
        public Optional<Refusal> auto(SwordOrder.Auto order) {
            return delegate(order.figures(), computer.apply(order.level()));
        }

        @Override
        public Optional<Refusal> standBy(SwordOrder.StandBy order) {
            return delegate(order.figures(), new HoldAndDefend());
        }

        @Override
        public Optional<Refusal> fightOn(SwordOrder.FightOn order) {
            play.fightOn(order.figures(), order.on());
            return Optional.empty();
        }

        @Override
        public Optional<Refusal> always(SwordOrder.Always order) {
            if (order.changes().isEmpty()) {
                return Optional.of(GeneralRefusal.NOBODY_LEFT);
            }
            Fight fight = game().fight();
            for (Map.Entry<FigureId, StandingOrder> change : order.changes().entrySet()) {
                if (change.getValue() instanceof StandingOrder.EachTurn each
                        && each.duty() instanceof RepeatingOrder.Hunt hunt
                        && !fight.fighter(change.getKey()).opposes(fight.fighter(hunt.target()))) {
                    return SwordRefusal.to(change.getKey(), SwordRefusal.Fault.NO_QUARRY, hunt.target())
                            .refusal();
                }
            }
            play.instruct(order.changes());
            return Optional.empty();
        }

        @Override
        public Optional<Refusal> ready(SwordOrder.Ready order) {
            if (!game().sealsOrders()) {
                return Optional.of(GeneralRefusal.NOTHING_AWAITED);
            }
            play.ready(order.figures(), order.ready());
            return Optional.empty();
        }
    }
}
