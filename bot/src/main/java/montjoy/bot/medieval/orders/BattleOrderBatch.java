package montjoy.bot.medieval.orders;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import montjoy.bot.medieval.narrate.BattleRefusalText;
import montjoy.bot.medieval.narrate.OrderWords;
import montjoy.bot.medieval.reading.BattleName;
import montjoy.bot.medieval.reading.SheetLine;
import montjoy.bot.medieval.reading.SheetReader;
import montjoy.bot.reader.Offer;
import montjoy.bot.reader.Readings;
import montjoy.bot.reader.TypedLine;
import montjoy.bot.ruleset.LineOutcomes;
import montjoy.bot.ruleset.OrderResult;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Actor;
import montjoy.engine.game.Transition;
import montjoy.engine.medieval.computer.BattleComputer;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleMapRules;
import montjoy.engine.medieval.play.BattleOrder;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.OrderRefusal;
import montjoy.engine.outcome.Outcome;
import montjoy.engine.outcome.Refusal;
import org.jspecify.annotations.Nullable;

/** Writes one player's batch of typed battle orders on their sheet. Each line stands or falls whole. */
final class BattleOrderBatch {
    private final Actor actor;
    private final Dice dice;
    private final LineOutcomes outcomes = new LineOutcomes();
    private BattleGame game;
    private SheetReader reader;
    private @Nullable Boolean ready;

    BattleOrderBatch(BattleGame game, Actor actor, Dice dice) {
        this.game = game;
        this.actor = actor;
        this.dice = dice;
        reader = new SheetReader(game, actor.figures());
    }

    OrderResult obey(List<String> lines) {
        lines.forEach(this::write);
        OrderResult written = outcomes.result(Transition.at(game));
        if (ready == null) {
            return written;
        }
        // Ready comes last wherever it was typed, as it may set the turn going.
        return ready && !written.rejections().isEmpty()
                ? written.notMarkedReady()
                : outcomes.result(apply(List.of(new BattleOrder.Ready(actor.figures(), ready)))
                        .orElseThrow());
    }

    private void write(String text) {
        TypedLine<BattleName> line = reader.line(text);
        Readings<SheetLine> readings = reader.read(line);
        Optional<SheetLine> sure = readings.sure();
        if (sure.isEmpty()) {
            outcomes.refuse(
                    text,
                    null,
                    readings.doubt(),
                    readings.all().stream().filter(it -> !it.auto()).flatMap(it -> offers(it.orders())));
            return;
        }
        List<BattleOrder> orders = sure.get().orders();
        Outcome<BattleGame> outcome = drafted(
                sure.get().auto() ? List.<BattleOrder>copyOf(BattleComputer.sheetFor(game, actor.figures())) : orders);
        if (outcome.refusal().isPresent()) {
            Refusal why = outcome.refusal().get();
            outcomes.refuse(text, why, BattleRefusalText.reason(game.battle(), why), offers(orders));
            return;
        }
        outcomes.obeyed(
                line,
                byId -> sure.get().auto()
                        ? List.of()
                        : syntax(outcome.orElseThrow(), byId).lines(orders, game),
                sure.get().answer());
        outcomes.suggest(offers(sure.get().alsoMeant()));
        orders.stream()
                .filter(BattleOrder.Ready.class::isInstance)
                .forEach(it -> ready = ((BattleOrder.Ready) it).ready());
        game = outcome.orElseThrow();
        reader = new SheetReader(game, actor.figures());
    }

    /** The orders, or if the rules refuse them, the nearest that they allow. */
    private Stream<Offer> offers(List<BattleOrder> orders) {
        Outcome<BattleGame> outcome = drafted(orders);
        if (outcome.refusal().orElse(null) instanceof OrderRefusal why) {
            List<BattleOrder> mended = SheetLine.withLastMoves(
                    orders.stream().flatMap(order -> mended(order, why)).toList());
            return mended.equals(orders) ? Stream.empty() : offers(mended);
        }
        return outcome
                .accepted()
                .filter(it -> !orders.isEmpty())
                .map(after -> new Offer(
                        String.join("; ", syntax(after, false).lines(orders, game)),
                        String.join(";", syntax(after, true).lines(orders, game))))
                .stream();
    }

    private static Stream<BattleOrder> mended(BattleOrder order, OrderRefusal why) {
        if (order instanceof BattleOrder.Merge merge && why.fault() == OrderRefusal.Fault.UNLIKE_TROOPS) {
            return Stream.of(
                    new BattleOrder.Give(merge.side(), merge.group(), GroupOrder.Move.beside(merge.into(), null)));
        }
        if (!(order instanceof BattleOrder.Give give) || !give.group().equals(why.group())) {
            return Stream.of(order);
        }
        Stream<GroupOrder> instead =
                give.order() instanceof GroupOrder.Move move && why.fault() == OrderRefusal.Fault.TOO_FAR
                        ? Stream.of(move.asFarAsItCan())
                        : give.order() instanceof GroupOrder.Fire fire
                                        && fire.aim() == GroupOrder.Fire.Aim.AT
                                        && why.fault() == OrderRefusal.Fault.NO_MISSILES
                                ? Stream.of(
                                        GroupOrder.Move.on(GroupOrder.Move.Kind.CLOSE, fire.foe()),
                                        new GroupOrder.Charge(fire.foe(), ChargeSide.FRONT, false))
                                : Stream.of(give.order());
        return instead.map(it -> new BattleOrder.Give(give.side(), give.group(), it));
    }

    private SheetSyntax syntax(BattleGame after, boolean byId) {
        return new SheetSyntax(after, byId, OrderWords.of(game.battle()).place());
    }

    private Outcome<BattleGame> drafted(List<BattleOrder> orders) {
        return apply(orders.stream()
                        .filter(it -> !(it instanceof BattleOrder.Ready))
                        .toList())
                .map(Transition::state);
    }

    private Outcome<Transition<BattleGame>> apply(List<BattleOrder> orders) {
        return BattleMapRules.RULES.apply(game, actor, orders, dice);
    }
}
