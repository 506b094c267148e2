package montjoy.engine.medieval.play;

import static montjoy.engine.medieval.Tabletop.table;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.Tabletop;
import montjoy.engine.medieval.model.BattleEvent.Manner;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.medieval.play.GroupOrder.Form;
import montjoy.engine.medieval.play.GroupOrder.Habit;
import montjoy.engine.medieval.play.GroupOrder.Move;
import montjoy.engine.medieval.tables.Arc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveOrdersTest {
    private static final OrderTarget KNIGHTS = OrderTarget.group("knight");

    @Test
    void aGroupHoldsUntilToldAndThenKeepsItsOrder() {
        Council game = spears().turn();
        game.assertAt("E2", 20, 10);
        game.english("spearman", Move.by(Move.Kind.ADVANCE, new Inches(4)))
                .turn()
                .turn()
                .assertAt("E2", 20, 18);
    }

    @Test
    void itFallsBackOrStepsAsideStillFacingTheFront() {
        Council game =
                spears().english("spearman", Move.by(Move.Kind.FALL_BACK, null)).turn();
        game.assertAt("E2", 20, 4);
        game.english("spearman", Move.step(Compass.WEST, new Inches(3))).turn().assertAt("E2", 17, 4);
        assertThat(game.facing("E2")).isZero();
    }

    @Test
    void itGoesToAPointAndThereFacesTheEnemy() {
        Council game = spears().english("spearman", Move.to(new Point(30, 15)))
                .turn()
                .turn()
                .turn();
        game.assertAt("E2", 30, 15);
        assertThat(game.facing("E2")).isCloseTo(315, within(2.0));
    }

    @Test
    void sentToABuildingItStopsAtTheWallAndStaysFacingIt() {
        Council game = Council.of(layout().terrain(Piece.Kind.WALL, 24, 7, 29, 13))
                .english("spearman", Move.to(new Point(26.5, 10)))
                .turn()
                .turn()
                .turn();
        assertThat(game.at("E2").x()).isBetween(23.0, 24.0);
        assertThat(game.facing("E2")).isCloseTo(90, within(50.0));
        assertThat(game.turn().moved(Manner.MARCH)).isEmpty();
    }

    @Test
    void aGroupSplitRoundABuildingStillMarches() {
        Council game = Council.of(
                        table().terrain(Piece.Kind.WALL, 18, 8, 22, 12).english("spearman", 17, 10, 23, 10))
                .english("spearman", Move.to(new Point(20, 22)))
                .turn()
                .turn()
                .turn();
        assertThat(Stream.of("E1", "E2").map(game::at)).allMatch(at -> at.distanceTo(new Point(20, 22)) < 1);
    }

    @Test
    void itClosesWithoutTouching() {
        Council game = spears().english("spearman", Move.on(Move.Kind.CLOSE, KNIGHTS))
                .turn()
                .turn()
                .turn();
        assertThat(game.gap("E2", "F2")).isBetween(0.09, 0.4);
    }

    @Test
    void itClosesRoundAWallAtFullSpeed() {
        Council game = Council.of(table().terrain(Piece.Kind.WALL, 15, 10.5, 25, 11)
                        .english("spearman", 20, 10)
                        .french("knight", 20, 11.5))
                .english("spearman", Move.on(Move.Kind.CLOSE, KNIGHTS))
                .turn()
                .turn()
                .turn();
        assertThat(game.gap("E1", "F1")).isLessThan(0.5);
    }

    @Test
    void aStragglerDoesNotMakeAClosingGroupGiveGround() {
        Council game = Council.of(table().english("spearman", 20, 20, 20, 4).french("knight", 20, 21.2))
                .english("spearman", Move.on(Move.Kind.CLOSE, KNIGHTS))
                .turn();
        assertThat(game.at("E1").y()).isGreaterThan(19.9);
        assertThat(game.at("E2").y()).isGreaterThan(9);
    }

    @Test
    void ma1_itKeepsItsDistanceFromWhereASlowerEnemyHasJustMoved() {
        Council game = spears().english("spearman", Move.keep(new Inches(10), KNIGHTS))
                .french("knight", Move.by(Move.Kind.ADVANCE, null));
        for (int turn = 0; turn < 3; turn++) {
            assertThat(game.turn().gap("E2", "F2")).isBetween(9.5, 10.0);
        }
    }

    @ParameterizedTest
    @CsvSource({"FLANK, FLANK", "REAR, REAR"})
    void itWorksRoundTheEnemyAndFacesHim(Move.Kind kind, Arc arc) {
        Council game = spears().french("knight", GroupOrder.Face.to(Compass.SOUTH))
                .english("spearman", Move.on(kind, KNIGHTS));
        IntStream.range(0, 6).forEach(turn -> game.turn());
        assertThat(game.arc("F2", "E2")).isEqualTo(arc);
        assertThat(game.arc("E2", "F2")).isEqualTo(Arc.FRONT);
        assertThat(game.gap("E2", "F2")).isLessThan(6);
    }

    @ParameterizedTest
    @CsvSource({"1, 6, 1", "2, 3, 2", "3, 2, 3", "0, 2, 3"})
    void itFormsRanksAsOneUnit(int form, int files, int ranks) {
        Council game = Council.of(table().english("spearman", Tabletop.line(6, 20, 10)))
                .english("spearman", new Form(form))
                .turn();
        List<Point> places =
                IntStream.rangeClosed(1, 6).mapToObj(i -> game.at("E" + i)).toList();
        assertThat(places.stream().map(it -> Math.round(it.x() * 5)).distinct()).hasSize(files);
        assertThat(places.stream().map(it -> Math.round(it.y() * 5)).distinct()).hasSize(ranks);
        assertThat(new WorkingBattle(game.battle()).situation().units().get(0)).hasSize(6);
    }

    @Test
    void itWheelsToAFacing() {
        Council game = spears().english(
                        "spearman", GroupOrder.Face.to(Compass.EAST).wheeling())
                .turn();
        assertThat(Stream.of("E1", "E2", "E3").map(game::facing)).containsOnly(90.0);
        assertThat(Stream.of("E1", "E2", "E3").map(game::at)).allMatch(at -> Math.abs(at.x() - 20) < 0.05);
    }

    @Test
    void aFacingGivenOnTheSecondSheetIsTakenUpNextTurn() {
        Council game = Council.of(layout().french("other", 20, 16))
                .ready()
                .english("spearman", GroupOrder.Face.to(Compass.EAST))
                .turn()
                .turn();
        assertThat(game.facing("E2")).isEqualTo(90);
    }

    @Test
    void thoseWhoHoldTurnToAnEnemyWhoComesRoundThem() {
        assertThat(Council.of(table().english("spearman", 20, 10).french("knight", 24, 10))
                        .turn()
                        .facing("E1"))
                .isEqualTo(90);
    }

    @Test
    void theRalliedFaceTheEnemyAndHoldUntilGivenANewMove() {
        Council game = rallied(Habit.HOLD_AFTER_RALLY);
        assertThat(game.facing("E1")).isZero();
        game.turn().assertAt("E1", 20, 3);
        game.english("spearman", Move.by(Move.Kind.ADVANCE, null)).turn().assertAt("E1", 20, 9);
    }

    @Test
    void theRalliedCanResumeTheirOrdersInstead() {
        rallied(Habit.RESUME_AFTER_RALLY).turn().assertAt("E1", 20, 9);
    }

    @Test
    void theRalliedObeyANewOrderToCharge() {
        Council game = Council.of(table().english("spearman", 20, 15).routing().french("knight", 24, 3))
                .turn();
        assertThat(game.english("spearman", new GroupOrder.Charge(KNIGHTS, ChargeSide.FRONT, false))
                        .turn()
                        .chargers())
                .hasSize(1);
    }

    private static Council rallied(Habit habit) {
        return Council.of(table().english("spearman", 20, 15).routing().french("knight", 20, 25))
                .english("spearman", Move.by(Move.Kind.ADVANCE, null), habit)
                .turn();
    }

    private static Tabletop layout() {
        return table().english("spearman", Tabletop.line(3, 19.4, 10)).french("knight", Tabletop.line(3, 19.4, 25));
    }

    private static Council spears() {
        return Council.of(layout());
    }
}
