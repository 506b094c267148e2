package montjoy.bot.swordplay.orders;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import montjoy.bot.reader.Offer;
import montjoy.engine.game.Actor;
import montjoy.engine.game.FigureId;
import montjoy.engine.swordplay.computer.SwordComputer;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.play.PostalPlans;
import montjoy.engine.swordplay.play.RepeatingOrder;
import montjoy.engine.swordplay.play.StandingOrder;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.play.SwordOrder;
import montjoy.engine.swordplay.play.Tactics;

/** Turns what a line may have meant into buttons, each of an order that would be accepted now. */
record SwordOffers(SwordGame game, Actor actor) {
    /** The orders, or if the rules refuse them, the nearest that they allow. */
    Stream<Offer> of(List<SwordOrder> orders) {
        List<SwordOrder> legal =
                orders.stream().flatMap(it -> nearest(it).stream()).toList();
        List<FigureId> acting = legal.stream()
                .flatMap(it -> it instanceof SwordOrder.Act act
                        ? Stream.of(act.choices().get(0).figure())
                        : Stream.empty())
                .toList();
        return legal.size() < orders.size()
                        || legal.isEmpty()
                        || Set.copyOf(acting).size() < acting.size()
                ? Stream.empty()
                : Stream.of(new Offer(
                        String.join("; ", new SwordOrderSyntax(game, actor.figures(), false).lines(legal)),
                        String.join(";", new SwordOrderSyntax(game, actor.figures(), true).lines(legal))));
    }

    private Optional<SwordOrder> nearest(SwordOrder order) {
        if (!(order instanceof SwordOrder.Act act)) {
            return Optional.of(order)
                    .filter(it -> !(it instanceof SwordOrder.Always always)
                            || always.changes().entrySet().stream()
                                    .noneMatch(change -> change.getValue() instanceof StandingOrder.EachTurn each
                                            && each.duty() instanceof RepeatingOrder.Hunt hunt
                                            && !game.fight()
                                                    .fighter(change.getKey())
                                                    .opposes(game.fight().fighter(hunt.target()))));
        }
        SwordAction action = act.choices().get(0);
        FigureId figure = action.figure();
        if (!game.run(actor.figures()).contains(figure)) {
            return Optional.empty();
        }
        if (!action.activates()) {
            return Optional.of(order)
                    .filter(it ->
                            SwordComputer.RULES.legal(game, actor.figures()).contains(it));
        }
        Tactics tactics = new Tactics(PostalPlans.hoped(game.fight(), figure), figure);
        if (act.choices().stream().anyMatch(it -> tactics.legal(it).isPresent())) {
            return Optional.of(order);
        }
        Optional<SwordAction> instead = action instanceof SwordAction.Attack attack
                ? Optional.of(attack.target())
                        .filter(it -> game.fight()
                                .fighter(figure)
                                .opposes(game.fight().fighter(it)))
                        .flatMap(tactics::hunt)
                : action instanceof SwordAction.Move move
                        ? tactics.goTo(
                                move.to() instanceof Destination.Step step
                                        ? new Destination.Step(step.direction(), null)
                                        : move.to())
                        : Optional.empty();
        return instead.or(() -> game.fight().pinned(figure) ? Optional.of(tactics.holdAndDefend()) : Optional.empty())
                .map(SwordOrder.Act::of);
    }
}
