package montjoy.engine.medieval.play;

import static montjoy.engine.medieval.Tabletop.line;
import static montjoy.engine.medieval.Tabletop.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.engine.geometry.Piece;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.play.GroupOrder.Move;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rough going, and what stops riders. */
class TerrainTest {
    private static final Move ADVANCE = Move.by(Move.Kind.ADVANCE, null);
    private static final GroupOrder.Charge HEADLONG =
            new GroupOrder.Charge(OrderTarget.NEAREST, ChargeSide.FRONT, true);

    @ParameterizedTest
    @CsvSource({"0, 30, 13", "12, 30, 14", "12, 13, 15", "20, 30, 16"})
    void ma72_eachInchOfRoughGoingCostsTwo(double from, double to, double end) {
        Council.of(table().english("spearman", 20, 10).mud(0, from, 40, to))
                .english("spearman", ADVANCE)
                .turn()
                .assertAt("E1", 20, end);
    }

    @Test
    void ma72_piecesThatOverlapSlowOnlyOnce() {
        Council.of(table().english("spearman", 20, 10).mud(0, 5, 40, 20).mud(10, 5, 30, 20))
                .english("spearman", ADVANCE)
                .turn()
                .assertAt("E1", 20, 13);
    }

    @Test
    void ma72_itSlowsChargesAndRouters() {
        Council game = Council.of(table().english("spearman", 20, 10)
                        .english("archer", 30, 16)
                        .routing()
                        .french("pikeman", 20, 15)
                        .mud(0, 5, 40, 20))
                .english("spearman", HEADLONG)
                .turn();
        game.assertAt("E1", 20, 13);
        game.assertAt("E2", 30, 10);
        assertThat(game.status("E1")).containsExactly("blown");
    }

    @Test
    void ma72_aLineThatIsHalfInTheMudStaysALine() {
        Council game = Council.of(table().english("spearman", line(6, 20, 10)).mud(0, 5, 21.5, 20))
                .english("spearman", ADVANCE)
                .turn();
        assertThat(Stream.of("E1", "E6").map(id -> game.at(id).y()))
                .allSatisfy(y -> assertThat(y).isCloseTo(13, within(0.05)));
    }

    @Test
    void ma8_aPieceWithNeitherMarkSlowsNobody() {
        Council.of(table().english("knight", 20, 10)
                        .mounted()
                        .terrain(Piece.Kind.COVER, 0, 5, 40, 20)
                        .terrain(Piece.Kind.OBSTACLE, 0, 12, 40, 12.3))
                .english("knight", ADVANCE)
                .turn()
                .assertAt("E1", 20, 16);
    }

    @Test
    void ma73_aRiderHaltsAtStakesAndCrossesInHisNextMoveButFootWalkThrough() {
        Council game = Council.of(table().english("knight", 20, 10)
                        .mounted()
                        .english("spearman", 24, 10)
                        .stakes(10, 30, 13))
                .english("knight", ADVANCE)
                .english("spearman", ADVANCE)
                .turn();
        game.assertAt("E1", 20, 12.35);
        game.assertAt("E2", 24, 16);
        game.turn().assertAt("E1", 20, 18.35);
    }

    @Test
    void ma73_m14_aChargeThatTheStakesLeaveShortHasFailed() {
        Council game = Council.of(table().english("knight", 20, 10)
                        .mounted()
                        .french("pikeman", 20, 13.46)
                        .stakes(10, 30, 13))
                .english("knight", HEADLONG)
                .turn();
        assertThat(game.chargers())
                .singleElement()
                .returns(false, BattleEvent.Charger::home)
                .returns("stakes", BattleEvent.Charger::stoppedAt);
        assertThat(game.status("E1")).containsExactly("blown");
        assertThat(game.blows()).extracting(it -> it.by().id().text()).containsExactly("F1");
    }

    @Test
    void ma73_ridersDoNotChargeAtStakesUnlessToldToGoAnyway() {
        Council game = Council.of(table().english("knight", 20, 12.35)
                        .mounted()
                        .french("spearman", 20, 15)
                        .stakes(10, 30, 13))
                .english("knight", new GroupOrder.Charge(OrderTarget.NEAREST, ChargeSide.FRONT, false))
                .turn();
        assertThat(game.chargers()).isEmpty();
    }

    @Test
    void ma73_aUnitOfRidersLosesOneMoveHoweverDeepItIs() {
        Council game = Council.of(
                        table().english("knight", 20, 10, 21.01, 10, 20, 8.99, 21.01, 8.99, 20, 7.98, 21.01, 7.98)
                                .mounted()
                                .stakes(10, 30, 13))
                .english("knight", GroupOrder.Form.COLUMN, ADVANCE)
                .turn()
                .turn();
        assertThat(IntStream.rangeClosed(1, 6).mapToObj(i -> game.at("E" + i).y()))
                .allMatch(y -> y > 15);
    }
}
