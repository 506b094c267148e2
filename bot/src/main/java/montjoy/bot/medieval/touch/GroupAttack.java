package montjoy.bot.medieval.touch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import montjoy.bot.board.Action;
import montjoy.bot.board.Mark;
import montjoy.bot.board.Sketch;
import montjoy.bot.chat.Markup;
import montjoy.bot.narrate.OddsWords;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.OrderTarget;
import org.apache.commons.numbers.fraction.BigFraction;

/** The ways in which a group can attack the one under the finger, with the odds of each from where it will then be. */
record GroupAttack(HeldGroup held, HeldGroup enemy) {
    private record Way(Action action, Mark.Style arrow, HeldGroup then, boolean tells) {}

    Sketch sketch() {
        Step step = held.game().step();
        Sketch card = new GroupCard(enemy).sketch(enemy.members().get(0).id(), false);
        String title = held.name() + " → " + enemy.name();
        List<Way> ways =
                ways(step).sorted(Comparator.comparing(it -> !it.tells())).toList();
        if (ways.isEmpty()) {
            return card;
        }
        Way best = ways.get(0);
        Map<FigureId, Pose> then = best.then().poses(Map.of());
        List<Mark> marks = new ArrayList<>(BattleMarks.ghosts(held.game(), then));
        marks.add(Mark.line(
                best.arrow(),
                held.members().get(0).id(),
                List.of(
                        held.middle(then).at(),
                        enemy.middle(enemy.poses(Map.of())).at())));
        List<Action> more = new ArrayList<>();
        if (step == Step.MOVE) {
            Stream.of(GroupOrder.Move.Kind.CLOSE, GroupOrder.Move.Kind.FLANK, GroupOrder.Move.Kind.REAR)
                    .forEach(kind -> more.add(plain(GroupOrder.Move.on(kind, foe()))));
            more.add(plain(GroupOrder.Face.at(foe())));
        }
        Stream.of(ChargeSide.FLANK, ChargeSide.REAR, ChargeSide.SURROUND)
                .forEach(side -> more.add(plain(new GroupOrder.Charge(foe(), side, false))));
        return Sketch.of(title, card.lines(), marks)
                .captioned(best.action().label() + ": " + best.action().detail())
                .offering(
                        Stream.concat(ways.stream().map(Way::action), Stream.of(held.cancel()))
                                .toList(),
                        more)
                .onRelease();
    }

    private Stream<Way> ways(Step step) {
        List<Way> ways = new ArrayList<>();
        Inches range = held.game().battle().terms().range(held.members().get(0));
        boolean shoots = range.value() > 0 && step.compareTo(Step.SHOOT) <= 0;
        GroupOrder fire = GroupOrder.Fire.at(foe(), false);
        GroupOrder charge = new GroupOrder.Charge(foe(), ChargeSide.FRONT, false);
        if (shoots) {
            way("Shoot", List.of(fire)).ifPresent(ways::add);
            if (step == Step.MOVE && ways.stream().noneMatch(Way::tells)) {
                Point from = held.middle(held.poses(Map.of())).at();
                Point to = enemy.middle(enemy.poses(Map.of())).at();
                // An order to keep at range would also have them give ground in later turns.
                (from.distanceTo(to) > range.value()
                                ? way(
                                        "Get in range and shoot",
                                        List.of(
                                                GroupOrder.Move.to(to.step(to.bearingTo(from), range.value() - 1)
                                                        .toTenth()),
                                                fire))
                                : way("Turn and shoot", List.of(GroupOrder.Move.HOLD, GroupOrder.Face.at(foe()), fire)))
                        .ifPresent(it -> ways.add(0, it));
            }
        }
        if (step.compareTo(Step.CHARGE) <= 0) {
            (step == Step.MOVE
                            ? way(
                                    "Close and charge",
                                    List.of(GroupOrder.Move.on(GroupOrder.Move.Kind.CLOSE, foe()), charge))
                            : way("Charge", List.of(charge)))
                    // Bows are never sent into a melee by a drag alone.
                    .map(it -> new Way(it.action(), it.arrow(), it.then(), it.tells() && !shoots))
                    .ifPresent(ways::add);
        }
        return ways.stream();
    }

    private Optional<Way> way(String label, List<GroupOrder> orders) {
        GroupOrder last = orders.get(orders.size() - 1);
        return held.given(orders).accepted().map(HeldGroup::moved).map(then -> {
            String note = Markup.plain(then.options().note(last));
            if (!(last instanceof GroupOrder.Fire)) {
                return new Way(held.action(label, note, orders), Mark.Style.CHARGE, then, true);
            }
            BigFraction chance = then.legal().chanceToShootDead(then.group(), foe());
            String odds = chance.isZero() ? "" : ", " + OddsWords.percent(chance.doubleValue()) + " to kill any";
            return new Way(held.action(label, note + odds, orders), Mark.Style.SHOT, then, !chance.isZero());
        });
    }

    private Action plain(GroupOrder order) {
        return held.action(Words.capital(held.options().words(order)), "", List.of(order));
    }

    private OrderTarget foe() {
        return OrderTarget.group(enemy.members().get(0).group());
    }
}
