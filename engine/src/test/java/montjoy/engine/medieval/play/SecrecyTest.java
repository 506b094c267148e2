package montjoy.engine.medieval.play;

import static montjoy.engine.medieval.Tabletop.table;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import montjoy.engine.dice.ScriptedDice;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.Tabletop;
import montjoy.engine.medieval.computer.BattleRecruit;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.play.GroupOrder.Move;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecrecyTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3, 4})
    void aDraftChangesNothingThatTheEnemyCanGet(int waits) {
        Council game = afterWaits(waits);
        List<Object> before = frenchView(game.game());
        List<FigureId> pikes =
                game.game().sheet(Tabletop.ENGLISH).group("Pikes").orElseThrow().figures();
        game.tell(new BattleOrder.Detach(Tabletop.ENGLISH, "Pikes", pikes.subList(0, 2), "Ambush"));
        LegalOrders menu = new LegalOrders(game.game(), Tabletop.ENGLISH);
        menu.groups().forEach(group -> menu.all(group).forEach(order -> game.english(group.name(), order)));

        assertThat(game.game().sheet(Tabletop.ENGLISH).draft()).isNotNull();
        assertThat(frenchView(game.game())).isEqualTo(before);
        assertThat(game.game().withoutSealedOrders(Tabletop.ENGLISH).sheets())
                .isEqualTo(afterWaits(waits).game().sheets());
    }

    @Test
    void m3_whoIsReadyFirstMakesNoDifference() {
        Council one = afterWaits(3).ready(Tabletop.ENGLISH).ready(Tabletop.FRENCH);
        Council other = afterWaits(3).ready(Tabletop.FRENCH).ready(Tabletop.ENGLISH);
        assertThat(one.events()).isEqualTo(other.events());
        assertThat(one.game()).isEqualTo(other.game());
    }

    @Test
    void aPreviewShowsWhatHappensIfTheEnemyStandsStill() {
        Council game = Council.of(table().english("longbow", 20, 10).french("knight", 20, 22))
                .english(
                        "longbow",
                        Move.by(Move.Kind.ADVANCE, null),
                        new GroupOrder.Charge(OrderTarget.NEAREST, ChargeSide.FRONT, false));
        Preview preview = Preview.of(game.game(), Tabletop.ENGLISH);
        FigureId bowman = new FigureId("E1");
        assertThat(List.of(preview.shots(), preview.charges())).containsOnly(Map.of(bowman, new FigureId("F1")));
        assertThat(preview.places()).containsEntry(bowman, game.ready().pose("E1"));
    }

    private static Council afterWaits(int waits) {
        Council game = Council.deploying("agincourt");
        for (int i = 0; i < waits; i++) {
            game.game()
                    .sides()
                    .forEach(side -> BattleRecruit.orders(game.game(), side).forEach(game::tell));
            game.ready();
        }
        return game;
    }

    private static List<Object> frenchView(BattleGame game) {
        LegalOrders menu = new LegalOrders(game, Tabletop.FRENCH);
        BattleOrder probe = new BattleOrder.Give(
                Tabletop.FRENCH,
                "Knights",
                new GroupOrder.Charge(OrderTarget.group("Ambush"), ChargeSide.FRONT, false));
        return List.of(
                game.battle(),
                game.figures(),
                game.waiting(),
                menu.groups().stream().flatMap(menu::all).toList(),
                menu.groups().stream()
                        .map(group -> List.of(
                                menu.reaching(group, OrderTarget.NEAREST),
                                menu.shooting(group, OrderTarget.NEAREST, true),
                                menu.fighting(group)))
                        .toList(),
                Preview.of(game, Tabletop.FRENCH),
                BattleRecruit.orders(game, Tabletop.FRENCH),
                BattleMapPlay.RULES
                        .answer(game, probe, new ScriptedDice())
                        .refusal()
                        .orElseThrow());
    }
}
