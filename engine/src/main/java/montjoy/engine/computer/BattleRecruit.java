package montjoy.engine.computer;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import montjoy.engine.game.SideId;
import montjoy.engine.medieval.Aspect;
import montjoy.engine.medieval.BattleTerms;
import montjoy.engine.medieval.Step;
import montjoy.engine.medieval.orders.BattleGame;
import montjoy.engine.medieval.orders.Company;
import montjoy.engine.medieval.orders.Foe;
import montjoy.engine.medieval.orders.GroupOrder;
import montjoy.engine.medieval.orders.Instruction;
import montjoy.engine.medieval.orders.Menu;
import montjoy.engine.medieval.tables.Troop;
import montjoy.engine.table.Inches;

/** The plain policy for a battle: shoot what is in range, and otherwise advance and charge. */
public final class BattleRecruit {
    private BattleRecruit() {}

    /** Orders for the side's groups. They depend only on its own sheet and the public table. */
    public static List<Instruction.Give> orders(BattleGame game, SideId side) {
        if (game.step() == Step.DEPLOY) {
            return List.of();
        }
        Menu menu = new Menu(game, side);
        return menu.groups().stream()
                .flatMap(group ->
                        orders(game, menu.steady(group)).map(order -> new Instruction.Give(side, group.name(), order)))
                .toList();
    }

    private static Stream<GroupOrder> orders(BattleGame game, Company company) {
        BattleTerms terms = game.battle().terms();
        Troop troop = terms.troop(company.sample());
        Inches range = company.members().stream()
                .map(terms::range)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        if (!standsOff(troop, range)) {
            return Stream.of(
                    GroupOrder.Move.on(GroupOrder.Move.Kind.CLOSE, Foe.NEAREST),
                    new GroupOrder.Charge(Foe.NEAREST, Aspect.FRONT, false));
        }
        boolean inRange = company.gapTo(Foe.NEAREST)
                .filter(gap -> gap.value() < range.value() - 1)
                .isPresent();
        return Stream.of(
                inRange ? GroupOrder.Move.HOLD : GroupOrder.Move.keep(new Inches(range.value() - 1), Foe.NEAREST),
                GroupOrder.Fire.NEAREST,
                GroupOrder.Charge.STAND);
    }

    /** One die at five inches is not worth standing still for. */
    static boolean standsOff(Troop troop, Inches range) {
        return range.value() > 0 && troop.shots().get(0) > 1;
    }
}
