package montjoy.engine.medieval.play;

import static montjoy.engine.medieval.Tabletop.line;
import static montjoy.engine.medieval.Tabletop.table;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.medieval.play.GroupOrder.Fire;
import montjoy.engine.medieval.play.GroupOrder.Move;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Orders about friends, formation and conditions, and how groups hold together. */
class CommandersOrdersTest {
    private static final GroupOrder.Charge CHARGE = new GroupOrder.Charge(OrderTarget.NEAREST, ChargeSide.FRONT, false);
    private static final Move ADVANCE = Move.by(Move.Kind.ADVANCE, null);

    /** The pikes go from y = 10 to 14, in a line from x = 19.4 to 20.6. */
    @ParameterizedTest
    @CsvSource({"BEHIND, 20, 12.6", "WITH, 20, 13.39", "GUARD, 20, 15", "BESIDE, 21.61, 14", "PACE, 23, 14"})
    void aGroupTakesItsStationOnWhereAFriendHasMovedTo(Move.Kind kind, double x, double y) {
        Council.of(table().english("pikeman", line(3, 19.4, 10))
                        .english("spearman", 23, 11)
                        .french("pikeman", 20, 24))
                .english("pikeman", ADVANCE)
                .english("spearman", Move.with(kind, "pikeman"))
                .turn()
                .assertAt("E4", x, y);
    }

    @Test
    void itForeseesTheMoveOfAFriendWhoGoesAtTheSameTime() {
        Council.of(table().english("spearman", 23, 10).english("archer", 20, 10))
                .english("archer", Move.by(Move.Kind.ADVANCE, new Inches(2)))
                .english("spearman", Move.with(Move.Kind.PACE, "archer"))
                .turn()
                .assertAt("E1", 23, 12);
    }

    @Test
    void twoGroupsThatFollowEachOtherMeetAndStop() {
        Council game = Council.of(table().english("spearman", 20, 10).english("archer", 28, 10))
                .english("archer", Move.with(Move.Kind.FOLLOW, "spearman"))
                .english("spearman", Move.with(Move.Kind.FOLLOW, "archer"))
                .turn()
                .turn();
        assertThat(game.gap("E1", "E2")).isBetween(0.3, 1.1);
        assertThat(game.refusal("archer", Move.with(Move.Kind.FOLLOW, "archer")))
                .isEqualTo(OrderRefusal.Fault.NO_SUCH_FRIEND);
    }

    @Test
    void aGeneralWhoStaysWithAGroupChargesWithItAndAGuardChargesByItself() {
        Council game = Council.of(table().english("man-at-arms", line(3, 19.4, 10))
                        .english("knight", 20, 9.39)
                        .general()
                        .french("knight", line(3, 19.4, 13)))
                .english("knight", Move.with(Move.Kind.WITH, "man-at-arms"))
                .english("man-at-arms", CHARGE)
                .turn();
        assertThat(game.chargers()).hasSize(4).allMatch(BattleEvent.Charger::home);
        assertThat(Council.of(table().english("archer", 20, 10)
                                .english("pikeman", 20, 11)
                                .french("knight", 20, 14))
                        .english("pikeman", Move.with(Move.Kind.GUARD, "archer"))
                        .turn()
                        .chargers())
                .hasSize(1);
    }

    @Test
    void aLineThatIsToldToFaceTurnsOnTheSpot() {
        Council game = Council.of(table().english("longbow", line(8, 20, 10)))
                .english("longbow", GroupOrder.Face.to(Compass.NORTH_EAST))
                .turn();
        assertThat(game.facing("E1")).isEqualTo(45);
        assertThat(game.moved(BattleEvent.Manner.MARCH)).isEmpty();
    }

    @Test
    void aGroupCanKeepFacingAnEnemyGroup() {
        Council game = Council.of(table().english("pikeman", 20, 10)
                        .french("pikeman", 20, 14)
                        .french("spearman", 40, 10))
                .english("pikeman", GroupOrder.Face.at(OrderTarget.group("spearman")))
                .turn();
        assertThat(game.facing("E1")).isEqualTo(90);
    }

    @Test
    void aFrontageIsExactAndASidestepKeepsItsFacing() {
        Council game = Council.of(table().english("spearman", line(12, 17, 10)))
                .english("spearman", new GroupOrder.Frontage(5))
                .turn();
        assertThat(IntStream.rangeClosed(1, 12)
                        .mapToObj(i -> Math.round(10 * game.at("E" + i).y()))
                        .collect(Collectors.groupingBy(it -> it, Collectors.counting()))
                        .values())
                .containsExactlyInAnyOrder(5L, 5L, 2L);
        Council.of(table().english("pikeman", 20, 10).facing(90))
                .english("pikeman", Move.sidestep(GroupOrder.Hand.LEFT, new Inches(3)))
                .turn()
                .assertAt("E1", 20, 13);
    }

    @ParameterizedTest
    @CsvSource({"10, true", "17, true", "10, false"})
    void aGroupLinesStakesOnItsOwnSideAndTouchesThem(double from, boolean inSoManyWords) {
        Point stakes = new Point(20, 13);
        Council game = Council.of(table().english("longbow", line(6, 16, from)).stakes(16, 24, 13))
                .english("longbow", inSoManyWords ? Move.line(stakes) : Move.to(stakes))
                .turn()
                .turn();
        assertThat(IntStream.rangeClosed(1, 6).mapToObj(i -> game.at("E" + i).y()))
                .allSatisfy(y -> assertThat(y).isBetween(12.5, 12.55));
        assertThat(game.facing("E1")).isZero();
    }

    @Test
    void aWaypointIsVisitedOnceAndThenForgotten() {
        Council game = Council.of(table().english("spearman", 20, 10))
                .english("spearman", Move.to(new Point(20, 14)).by(new Point(24, 10)))
                .turn();
        game.assertAt("E1", 24, 10);
        game.turn().turn().assertAt("E1", 20, 14);
    }

    @ParameterizedTest
    @CsvSource({"3, 0", "3.5, 1"})
    void aChargeCanWaitUntilTheEnemyIsWithinADistance(double within, int chargers) {
        assertThat(Council.of(table().english("spearman", 20, 10).french("knight", 20, 14))
                        .english("spearman", CHARGE.ifWithin(new Inches(within)))
                        .turn()
                        .chargers())
                .hasSize(chargers);
    }

    @Test
    void aGroupChargesAsABodyOrIfSoToldOnlyWhenAllWouldGetHome() {
        Supplier<Council> block = () -> Council.of(table().english("man-at-arms", line(4, 19, 10))
                .english("man-at-arms", line(4, 19, 9.4))
                .english("man-at-arms", 19, 6.8)
                .french("knight", line(4, 19, 13.5)));
        Function<GroupOrder, Council> charged =
                order -> block.get().ready().english("man-at-arms", order).turn();
        assertThat(charged.apply(CHARGE).chargers())
                .hasSizeGreaterThanOrEqualTo(8)
                .allMatch(BattleEvent.Charger::home);
        // A wall pens the last man in.
        Supplier<Council> penned = () -> Council.of(table().english("man-at-arms", line(4, 19, 10))
                        .english("man-at-arms", 22.5, 10)
                        .terrain(Piece.Kind.IMPASSABLE, 21.4, 2, 22, 18)
                        .french("knight", line(2, 19, 13)))
                .english("man-at-arms", Move.by(Move.Kind.ADVANCE, Inches.ZERO));
        assertThat(penned.get().english("man-at-arms", CHARGE).turn().chargers())
                .isNotEmpty()
                .allMatch(BattleEvent.Charger::home);
        assertThat(penned.get()
                        .english("man-at-arms", CHARGE.ifAllReach())
                        .turn()
                        .chargers())
                .isEmpty();
    }

    @Test
    void aChargeAtAGroupGoesForThoseWhoStandAndNotForNearerRouters() {
        Council game = Council.of(table().english("knight", 20, 10)
                        .mounted()
                        .french("spearman", 20, 8)
                        .routing()
                        .french("spearman", 25, 12))
                .ready()
                .english("knight", new GroupOrder.Charge(OrderTarget.group("spearman"), ChargeSide.FRONT, false))
                .turn();
        assertThat(game.chargers())
                .singleElement()
                .returns(true, BattleEvent.Charger::home)
                .returns("F2", it -> it.target().id().text());
    }

    @Test
    void bowsTakeTheirSecondTargetAndHoldFireUntilTold() {
        Supplier<Council> bows = () -> Council.of(table().english("longbow", 20, 10)
                .french("pikeman", 20, 18)
                .french("spearman", 22, 22)
                .french("knight", 20, 33));
        assertThat(bows.get()
                        .english(
                                "longbow",
                                Fire.at(OrderTarget.group("knight"), false).orElse(OrderTarget.group("spearman")))
                        .turn()
                        .targets())
                .containsExactly("F2");
        assertThat(bows.get()
                        .english("longbow", Fire.NEAREST.until(new Inches(5)))
                        .turn()
                        .targets())
                .isEmpty();
        assertThat(bows.get()
                        .english("longbow", Fire.NEAREST.until(new Inches(10)))
                        .turn()
                        .targets())
                .containsExactly("F1");
    }

    @Test
    void bowsPassOverATargetThatCoverLeavesThemNoDiceAt() {
        Council game = Council.of(table().english("archer", 20, 10)
                .french("spearman", 20, 17)
                .french("pikeman", 24, 18)
                .terrain(Piece.Kind.COVER, 18, 16, 22, 18));
        assertThat(game.english("archer", Fire.at(OrderTarget.group("spearman"), false))
                        .turn()
                        .targets())
                .containsExactly("F2");
    }

    @Test
    void aGroupThatHoldsClosesItsGapsAndTheRalliedComeBackToIt() {
        Council game = Council.of(table().english("spearman", line(3, 20, 25))
                        .english("spearman", line(2, 22.4, 25))
                        .english("spearman", 21, 24)
                        .routing())
                .turn()
                .turn()
                .turn()
                .turn();
        game.assertAt("E1", 20, 25);
        assertThat(new WorkingBattle(game.battle()).situation().units().get(0)).hasSize(6);
        assertThat(IntStream.rangeClosed(1, 6).mapToObj(i -> game.at("E" + i).y()))
                .allMatch(y -> y < 25.01);
    }

    @ParameterizedTest
    @CsvSource({"longbow, false, 0", "longbow, true, 1", "pikeman, false, 1"})
    void bowsThatHoldLapRoundOnlyIfToldTo(String troop, boolean told, int laps) {
        Council game = Council.of(table().english(troop, 20, 10).french("knight", 20, 13))
                .french("knight", CHARGE);
        if (told) {
            game.english(troop, GroupOrder.Habit.LAP_ROUND);
        }
        assertThat(game.turn().moved(BattleEvent.Manner.LAP)).hasSize(laps);
    }
}
