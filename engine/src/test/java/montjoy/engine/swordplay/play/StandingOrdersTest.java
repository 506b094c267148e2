package montjoy.engine.swordplay.play;

import static montjoy.engine.geometry.Compass.EAST;
import static montjoy.engine.swordplay.Example.attacking;
import static montjoy.engine.swordplay.Setting.G1;
import static montjoy.engine.swordplay.Setting.G2;
import static montjoy.engine.swordplay.Setting.M1;
import static montjoy.engine.swordplay.Setting.M2;
import static montjoy.engine.swordplay.Setting.duel;
import static montjoy.engine.swordplay.Setting.table;
import static org.assertj.core.api.Assertions.assertThat;

import montjoy.engine.game.Pace;
import montjoy.engine.geometry.Point;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.model.SwordEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StandingOrdersTest {
    @Test
    void atStandardPaceOneOrderCoversTheTestTheExchangeAndAPushStraightBack() {
        Chat game = winByTwo(new Chat(duel()));
        game.assertAt(G1, 16, 12);
        game.assertUp(G1);
    }

    @Test
    void atStrictPaceEveryChoiceIsAsked() {
        Chat game = winByTwo(new Chat(duel().onlooker().rule("follow-up", "on"), Pace.STRICT));
        assertThat(game.pending()).isInstanceOf(SwordDecision.Swap.class);
        assertThat(game.swap(false).pending()).isInstanceOf(SwordDecision.Push.class);
        assertThat(game.push(EAST).pending()).isInstanceOf(SwordDecision.FollowUp.class);
    }

    @Test
    void pushToCornerHim() {
        Chat game = winByTwo(new Chat(duel().wall(0, 14.5, 24, 15)).instruct(M1, it -> it.with(PushStyle.CORNER)));
        assertThat(game.fight().situation().restricted(G1, M1)).isTrue();
    }

    @Test
    void pushTowardsMyFriends() {
        winByTwo(new Chat(duel().musketeer(0, 14, 6)).instruct(M1, it -> it.with(PushStyle.FRIENDS)))
                .assertAt(G1, 14, 10);
    }

    @Test
    void pushOverAnObstacle() {
        Chat game = new Chat(duel().furniture(13.5, 12.6, 16, 12.9)).instruct(M1, it -> it.with(PushStyle.OBSTACLE));
        assertThat(game.rolling(4, 5, 3, 2)
                        .attack(M1, G1)
                        .last(SwordEvent.TriedToCross.class)
                        .figure())
                .isEqualTo(G1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"CORNER", "FRIENDS", "OBSTACLE"})
    void withNothingToAimAtAPushIsStraightBack(PushStyle style) {
        winByTwo(new Chat(duel()).instruct(M1, it -> it.with(style))).assertAt(G1, 16, 12);
    }

    @Test
    void aSmallChoiceCanBeLeftToThePlayer() {
        assertThat(winByTwo(new Chat(duel()).instruct(M1, it -> it.with(PushStyle.ASK)))
                        .pending())
                .isInstanceOf(SwordDecision.Push.class);
        assertThat(winByTwo(new Chat(duel()).instruct(M1, it -> it.with(SwapStyle.ASK)))
                        .pending())
                .isInstanceOf(SwordDecision.Swap.class);
    }

    @ParameterizedTest
    @CsvSource({"ESCAPE, 1", "NEVER, 0"})
    void aCorneredWinnerSwapsUnlessToldNotTo(SwapStyle style, int swaps) {
        Chat game = new Chat(duel().wall(14.5, 0, 15, 24).onlooker()).instruct(G1, it -> it.with(style));
        assertThat(game.rolling(4, 3, 5).attack(M1, G1).all(SwordEvent.Swapped.class))
                .hasSize(swaps);
    }

    @ParameterizedTest
    @CsvSource({"HELPS, 11", "ESCAPE, 15.5"})
    void swapWheneverItHelpsThePush(SwapStyle style, double x) {
        // In a passage, so that there is no clear line to either side.
        winByTwo(new Chat(duel().wall(16, 0, 17, 24).wall(0, 11, 16, 11.49).wall(0, 12.51, 16, 13))
                        .instruct(M1, it -> it.with(style)))
                .assertAt(G1, x, 12);
    }

    @ParameterizedTest
    @CsvSource({"ALWAYS, 15", "NEVER, 13"})
    void followUpAlwaysOrNever(FollowStyle style, double x) {
        Chat game = winByTwo(new Chat(duel().onlooker().rule("follow-up", "on")).instruct(M1, it -> it.with(style)));
        game.assertAt(M1, x, 12);
        game.assertUp(M2);
    }

    @Test
    void aHunterPassesNearerEnemiesAndAttacksOnceInReach() {
        Chat game = new Chat(duel().guard(0, 10, 2)).duty(M1, new RepeatingOrder.Hunt(G2));
        game.assertAt(M1, 10, 6);
        game.hold(G1).rolling(6, 5, 4, 2).hold(G2);
        assertThat(game.last(SwordEvent.TestedMorale.class).target()).isEqualTo(G2);
    }

    @Test
    void aHunterWhoseManIsOutAsksAgain() {
        new Chat(duel().guard(0, 10, 2).wounded(G2, 3))
                .duty(M1, new RepeatingOrder.Hunt(G2))
                .assertUp(M1);
    }

    @Test
    void attackTheNearest() {
        Chat game = new Chat(duel().guard(0, 10, 9)).rolling(2).duty(M1, new RepeatingOrder.Nearest());
        assertThat(game.last(SwordEvent.TestedMorale.class).target()).isEqualTo(G2);
    }

    @Test
    void aGuardAttacksOnlyThoseWhoComeNear() {
        Chat game = new Chat(table().musketeer(0, 10, 12).guard(0, 15, 12)).duty(M1, new RepeatingOrder.Guard(null));
        assertThat(game.all(SwordEvent.Held.class)).hasSize(1);
        assertThat(game.rolling(6, 5, 2).move(G1, 14, 12).all(SwordEvent.TestedMorale.class))
                .hasSize(1);
    }

    @Test
    void aGuardOrTravellerSetsOutForASpotMoreThanOneMoveAway() {
        Destination far = new Destination.Spot(new Point(10, 2));
        new Chat(duel()).duty(M1, new RepeatingOrder.Guard(far)).assertAt(M1, 10, 6);
        Chat game = new Chat(duel()).duty(M1, new RepeatingOrder.Travel(far));
        game.hold(G1, G1).assertAt(M1, 10, 2);
    }

    @Test
    void g4_figuresLeftToThemselvesHoldAndDefend() {
        Chat game = new Chat(duel()).duty(M1, new RepeatingOrder.Stay());
        game.assertAt(M1, 10, 12);
        game.rolling(4, 3, 5).attack(G1, M1).assertAt(G1, 13, 12);
    }

    @Test
    void g4_oneWhoCannotHoldFightsBack() {
        Chat game = new Chat(table().musketeer(0, 10, 12).guard(0, 11, 12).guard(0, 10, 13))
                .rolling(6, 3)
                .delegate(M1, new HoldAndDefend());
        game.assertAt(G1, 13, 12);
    }

    private static Chat winByTwo(Chat game) {
        return game.rolling(4, 5, 3).order(attacking(M1, G1));
    }

    @Test
    void sa52_theUsualPushTakesTheStraightestLineThatIsClear() {
        Chat game = winByTwo(new Chat(duel().wall(16, 11.9, 17, 12.1)).instruct(M1, it -> it.with(SwapStyle.NEVER)));
        assertThat(game.all(SwordEvent.Moved.class))
                .filteredOn(it -> it.manner() == SwordEvent.Manner.PUSHED)
                .singleElement()
                .returns(false, SwordEvent.Moved::blocked);
    }
}
