package montjoy.engine.medieval.computer;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.BattleTerms;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.medieval.play.ActiveGroup;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleOrder;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.LegalOrders;
import montjoy.engine.medieval.play.OrderTarget;
import montjoy.engine.medieval.tables.Troop;
import org.jspecify.annotations.Nullable;

/** The plain policy for a battle: go for the objective, shoot what is in range, and otherwise advance and charge. */
public final class BattleRecruit {
    private BattleRecruit() {}

    /** Orders for the side's groups. They depend only on its own sheet and the public table. */
    public static List<BattleOrder.Give> orders(BattleGame game, SideId side) {
        if (game.step() == Step.DEPLOY) {
            return List.of();
        }
        LegalOrders menu = new LegalOrders(game, side);
        Map<String, Errands.Errand> errands = Errands.of(
                game.battle(),
                side,
                GroupModel.all(game, side, new WorkingBattle(game.battle())).stream()
                        .filter(it -> it.side().equals(side))
                        .toList());
        return menu.groups().stream()
                .flatMap(group -> orders(game, menu.steady(group), errands.get(group.name()))
                        .map(order -> new BattleOrder.Give(side, group.name(), order)))
                .toList();
    }

    private static Stream<GroupOrder> orders(
            BattleGame game, ActiveGroup activeGroup, Errands.@Nullable Errand errand) {
        BattleTerms terms = game.battle().terms();
        Troop troop = terms.troop(activeGroup.sample());
        Inches range = activeGroup.members().stream()
                .map(terms::range)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        if (errand != null
                && (errand.urgent()
                        || activeGroup
                                .gapTo(OrderTarget.NEAREST)
                                .filter(gap -> gap.value()
                                        <= 2 * terms.move(activeGroup.sample()).value())
                                .isEmpty())) {
            return Stream.of(GroupOrder.Move.to(errand.at()), GroupOrder.Charge.STAND);
        }
        if (!standsOff(troop, range)) {
            return Stream.of(
                    GroupOrder.Move.on(GroupOrder.Move.Kind.CLOSE, OrderTarget.NEAREST),
                    new GroupOrder.Charge(OrderTarget.NEAREST, ChargeSide.FRONT, false));
        }
        boolean inRange = activeGroup
                .gapTo(OrderTarget.NEAREST)
                .filter(gap -> gap.value() < range.value() - 1)
                .isPresent();
        return Stream.of(
                inRange
                        ? GroupOrder.Move.HOLD
                        : GroupOrder.Move.keep(new Inches(range.value() - 1), OrderTarget.NEAREST),
                GroupOrder.Fire.NEAREST,
                GroupOrder.Charge.STAND);
    }

    /** One die at five inches is not worth standing still for. */
    static boolean standsOff(Troop troop, Inches range) {
        return range.value() > 0 && troop.shots().get(0) > 1;
    }
}
