package montjoy.engine.swordplay.measured;

import static montjoy.engine.geometry.Compass.EAST;
import static montjoy.engine.geometry.Compass.NORTH;
import static montjoy.engine.swordplay.Example.attacking;
import static montjoy.engine.swordplay.Example.moving;
import static montjoy.engine.swordplay.Setting.G1;
import static montjoy.engine.swordplay.Setting.M1;
import static montjoy.engine.swordplay.Setting.duel;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Crossing;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Route;
import montjoy.engine.swordplay.Example;
import montjoy.engine.swordplay.Fights;
import montjoy.engine.swordplay.Setting;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.model.SwordRefusal;
import montjoy.engine.swordplay.phases.PlannedActivation;
import montjoy.engine.swordplay.tables.Modifier;
import org.junit.jupiter.api.Test;

class PathFindingTest {
    private static final FigureId CAHUSAC = new FigureId("G4");

    @Test
    void theWayRoundAWallIsCloseToTheShortest() {
        Route route = route(duel().wall(9, 13.5, 11, 14.5), spot(10, 16));
        // Two tangents of 1.732, two arcs of 0.436 and the wall's 1" end.
        assertThat(route.length().value()).isBetween(5.3, 5.45);
        assertThat(route.crossings()).isEmpty();
    }

    @Test
    void aFriendIsWalkedRound() {
        assertThat(route(duel().musketeer(0, 10, 14), spot(10, 16)).length().value())
                .isBetween(4.5, 4.6);
    }

    @Test
    void furnitureIsWalkedRoundIfTheMoveAllowsAndOtherwiseCrossed() {
        assertThat(route(duel().furniture(9, 13.5, 11, 14.5), spot(10, 16)).crossings())
                .isEmpty();
        assertThat(route(duel().furniture(7, 13.5, 13, 14.5), spot(10, 16)).crossings())
                .hasSize(1);
    }

    @Test
    void theWayWithFewestRollsIsTaken() {
        assertThat(route(duel().furniture(0, 13, 24, 13.3).furniture(9.5, 15, 10.5, 15.3), spot(10, 17))
                        .crossings())
                .hasSize(1);
    }

    @Test
    void aWayMayTurnRoundAFigureWhileCrossingSomething() {
        Route route = route(
                duel().musketeer(0, 10, 14).furniture(0, 14.5, 24, 14.7).platform(1, 0, 0, 24, 13.5), spot(10, 15.2));
        assertThat(route.crossings()).map(Crossing::kind).containsExactly(Crossing.Kind.JUMP, Crossing.Kind.OVER);
    }

    @Test
    void aDoorwayMustBeAsWideAsABase() {
        assertThat(route(duel().wall(0, 14, 11, 14.5).wall(12, 14, 24, 14.5), spot(10, 16))
                        .end())
                .isEqualTo(new Point(10, 16));
        Example narrow = duel().wall(0, 14, 11, 14.5).wall(11.9, 14, 24, 14.5).play();
        assertThat(narrow.refusal(moving(M1, 10, 16))).isEqualTo(SwordRefusal.Fault.NO_WAY);
    }

    @Test
    void aLongJourneyIsMadeAMoveAtATimeThroughTheDoor() {
        Example game = duel().wall(0, 14, 2, 14.5).wall(4, 14, 24, 14.5).play();
        Destination beyond = new Destination.Towards(new Point(10, 17));
        game.go(M1, beyond).hold(G1).go(M1, beyond).hold(G1).go(M1, beyond).assertAt(M1, 10, 17);
    }

    @Test
    void whenAFigureFillsTheDoorHeGoesAsFarAsHeCan() {
        Route route = route(
                duel().guard(0, 10, 16).wall(0, 15.5, 9.4, 16.5).wall(10.6, 15.5, 24, 16.5),
                new Destination.Towards(new Point(10, 20)));
        assertThat(route.end().y()).isBetween(14.8, 14.95);
    }

    @Test
    void anEnemyBehindAWallIsOutOfReach() {
        assertThat(duel().wall(12, 0, 12.5, 24).play().refusal(attacking(M1, G1)))
                .isEqualTo(SwordRefusal.Fault.OUT_OF_REACH);
    }

    @Test
    void anAttackerAvoidsTouchingASecondEnemy() {
        Example game = duel().guard(0, 13, 13).play().rolling(4, 4, 3).attack(M1, G1);
        assertThat(game.fight().situation().enemiesTouching(M1))
                .map(Fighter::id)
                .containsExactly(G1);
    }

    @Test
    void impossibleMovesSayWhy() {
        Example game = duel().wall(0, 14, 24, 15).play();
        assertThat(game.refusal(moving(M1, -1, 12))).isEqualTo(SwordRefusal.Fault.OFF_THE_TABLE);
        assertThat(game.refusal(moving(M1, 10, 12))).isEqualTo(SwordRefusal.Fault.ALREADY_THERE);
        assertThat(game.refusal(new SwordAction.Move(M1, new Destination.Step(NORTH, new Inches(4)))))
                .isEqualTo(SwordRefusal.Fault.BLOCKED);
        assertThat(game.refusal(new SwordAction.Move(M1, new Destination.Landmark("moon"))))
                .isEqualTo(SwordRefusal.Fault.NO_SUCH_PLACE);
    }

    @Test
    void aStepWithNoDistanceStopsShortOfAnEnemy() {
        Example game = duel().play().go(M1, new Destination.Step(EAST, null));
        assertThat(game.at(M1).x()).isBetween(12.9, 12.95);
    }

    @Test
    void theTavernsBalconyIsReachedByItsStairsWithoutARoll() {
        Example game = tavern(M1, new Point(1.25, 16.6), CAHUSAC, new Point(15, 22))
                .go(M1, new Destination.Landmark("balcony"));
        assertThat(game.fight().situation().at(M1, "balcony")).isTrue();
        assertThat(game.all(SwordEvent.TriedToCross.class)).isEmpty();
    }

    @Test
    void anAttackFromTheBalconyJumpsAndALeapTakesTheChandelier() {
        Point above = new Point(12.6, 21.2);
        Point below = new Point(11, 15.6);
        Example jumped = tavern(CAHUSAC, above, M1, below).rolling(4, 2, 4, 3).attack(CAHUSAC, M1);
        assertThat(jumped.last(SwordEvent.TriedToCross.class).kind()).isEqualTo(Crossing.Kind.JUMP);
        Example swung = tavern(CAHUSAC, above, M1, below).rolling(4, 2, 4, 3).leap(CAHUSAC, M1);
        assertThat(swung.last(SwordEvent.TriedToCross.class).what()).isEqualTo("chandelier");
        assertThat(swung.modifiers(CAHUSAC)).contains(new Modifier(Modifier.Cause.IMPETUS, 1));
    }

    @Test
    void aLeapFarFromTheChandelierJumps() {
        Example game = tavern(CAHUSAC, new Point(5, 21), M1, new Point(4.5, 18))
                .rolling(4, 2, 5, 3)
                .leap(CAHUSAC, M1);
        assertThat(game.last(SwordEvent.TriedToCross.class).kind()).isEqualTo(Crossing.Kind.JUMP);
    }

    private static Destination spot(double x, double y) {
        return new Destination.Spot(new Point(x, y));
    }

    private static Route route(Setting setting, Destination to) {
        return setting.fight().situation().route(M1, to).orElseThrow();
    }

    /** The tavern with two figures placed, and about to activate in that order. */
    private static Example tavern(FigureId first, Point at, FigureId second, Point secondAt) {
        Fight fight = Fights.released("tavern");
        return new Example(fight.with(
                                fight.ground().moved(first, Route.staying(at)).moved(second, Route.staying(secondAt)))
                        .with(fight.turn().next(List.of(List.of(first), List.of(second)))))
                .begin();
    }

    @Test
    void sa53_aTableIsClimbedWithARollAndGivesTheAdvantageOfHeight() {
        Fight fight = Fights.scenario("tavern", Map.of());
        PlannedActivation climb = PlannedActivation.of(
                        fight, new SwordAction.Move(M1, new Destination.Landmark("long table")))
                .orElseThrow();
        assertThat(climb.rolls()).isEqualTo(1);
        assertThat(fight.with(fight.ground().moved(M1, climb.route()))
                        .situation()
                        .above(M1, new FigureId("G1")))
                .isTrue();
    }
}
