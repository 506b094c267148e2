package montjoy.engine.medieval.phases;

import static montjoy.engine.medieval.Tabletop.table;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import montjoy.engine.medieval.Engagement;
import montjoy.engine.medieval.Tabletop;
import montjoy.engine.medieval.model.ActionRefusal.Fault;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleEvent.Trial;
import montjoy.engine.medieval.tables.Arc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BeingChargedTest {

    @Test
    void m17_ma28_everyFreeAndAbleManOfTheUnitSavesOnceHoweverManyCharge() {
        Engagement game = table().english("other", 10, 10, 10.6, 10, 11.8, 13.6)
                .french("spearman", 10, 13, 10.6, 13)
                .french("knight", 11.2, 13)
                .dazed()
                .french("spearman", 11.8, 13, 8, 13)
                .play()
                .charge("E1", "F1")
                .charge("E2", "F2")
                .turn(4, 3);
        assertThat(game.tested(Trial.CHARGED)).containsExactly("F1", "F2");
    }

    @Test
    void ma20_ma29_aKnightWhoFailsRollsOnNoTableAndFightsAsUsual() {
        Engagement game =
                table().english("other", 10, 10).french("knight", 10, 13).play();
        assertThat(game.charge("E1", "F1").counter("F1").refusal(1)).isEqualTo(Fault.NO_CHOICE);
        assertThat(game.charge("E1", "F1")
                        .strike("F1", "E1")
                        .turn(1, 2, 2, 2, 2, 2)
                        .dice("F1"))
                .isEqualTo(5);
    }

    @Test
    void m18_ma30_oneWhoPassesTurnsOnTheChargerAndCountsAsCharging() {
        Engagement game = table().english("other", 10, 10)
                .french("sergeant", 10, 13)
                .mounted()
                .facing(0)
                .play()
                .charge("E1", "F1")
                .counter("F1")
                .strike("F1", "E1")
                .turn(4, 2, 2, 2, 2);
        assertThat(game.facing("F1")).isEqualTo(180);
        assertThat(game.blows().get(0).factors()).containsExactly(BattleEvent.Factor.MOUNTED_CHARGE);
    }

    @Test
    void m19_ma30_lapRoundFreeSendsSpareMenToTheRearAndTheChargerGetsNoSave() {
        Engagement game = pair().rule("lap-round", "free")
                .play()
                .charge("E1", "F1")
                .lap("F1")
                .lap("F2")
                .strike("F2", "E1")
                .turn(4, 4, 2, 2, 2);
        game.assertAt("F1", 10, 13);
        assertThat(game.arc("E1", "F2")).isEqualTo(Arc.REAR);
        assertThat(game.tested(Trial.CHARGED)).containsExactly("F1", "F2");
    }

    @Test
    void ma30_lapRoundAnyoneLetsTheManStruckGoRoundToo() {
        Engagement game = pair().rule("lap-round", "anyone")
                .play()
                .charge("E1", "F1")
                .lap("F1")
                .turn(4, 1);
        assertThat(game.arc("E1", "F1")).isEqualTo(Arc.REAR);
    }

    @Test
    void ma30_aManTooFarDownTheLineStays() {
        Engagement game = table().english("other", 10, 10)
                .french("knight", Tabletop.line(8, 10, 13))
                .play()
                .charge("E1", "F1")
                .lap("F8")
                .quietTurn();
        game.assertAt("F8", 14.2, 13);
    }

    private static Tabletop pair() {
        return table().english("other", 10, 10).french("spearman", 10, 13, 10.6, 13);
    }

    @ParameterizedTest
    @CsvSource({"false, true", "true, false"})
    void m16_aManWhoLapsRoundThroughFriendsHasHalfHisMove(boolean screened, boolean arrives) {
        Tabletop table = table().english("other", 10, 10).french("spearman", Tabletop.line(8, 10, 13));
        Engagement game = (screened
                        ? table.french("spearman", 13.6, 12.4, 13.6, 11.8, 13.6, 11.2, 13.6, 10.6, 13.6, 10, 13.6, 9.4)
                        : table)
                .play()
                .charge("E1", "F1")
                .lap("F8")
                .turn(IntStream.generate(() -> 4).limit(screened ? 14 : 8).toArray());
        assertThat(game.moved(BattleEvent.Manner.LAP).contains("F8")).isEqualTo(arrives);
    }
}
