package montjoy.engine.medieval.computer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.Stream;
import montjoy.engine.dice.ScriptedDice;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.Battles;
import montjoy.engine.medieval.Tabletop;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.play.BattleMapPlay;
import montjoy.engine.medieval.play.BattleOrder;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.GroupOrder.Fire;
import montjoy.engine.medieval.play.GroupOrder.Move;
import montjoy.engine.medieval.play.OrderTarget;
import org.junit.jupiter.api.Test;

class BattleRecruitTest {
    private final BattleGame deploying = BattleMapPlay.RULES
            .begin(Battles.released("agincourt"), new ScriptedDice())
            .state();

    @Test
    void itAcceptsTheDefaultDeployment() {
        assertThat(BattleRecruit.orders(deploying, Tabletop.ENGLISH)).isEmpty();
    }

    @Test
    void itsBowsWalkIntoRangeAndItsKnightsCloseAndCharge() {
        BattleGame game = BattleMapPlay.RULES
                .answer(deploying, new BattleOrder.Ready(Set.copyOf(deploying.awaited()), true), new ScriptedDice())
                .orElseThrow()
                .state();
        assertThat(orders(game, "Longbows"))
                .containsExactly(Move.keep(new Inches(14), OrderTarget.NEAREST), Fire.NEAREST, GroupOrder.Charge.STAND);
        assertThat(orders(game, "Knights"))
                .containsExactly(
                        Move.on(Move.Kind.CLOSE, OrderTarget.NEAREST),
                        new GroupOrder.Charge(OrderTarget.NEAREST, ChargeSide.FRONT, false));
    }

    private static Stream<GroupOrder> orders(BattleGame game, String group) {
        return BattleRecruit.orders(game, Tabletop.ENGLISH).stream()
                .filter(it -> it.group().equals(group))
                .map(BattleOrder.Give::order);
    }
}
