package montjoy.engine.swordplay.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Pace;
import montjoy.engine.game.Transition;
import montjoy.engine.game.TurnStart;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Route;
import montjoy.engine.swordplay.Fights;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.phases.SwordSequence;
import montjoy.engine.swordplay.phases.SwordVictory;
import org.junit.jupiter.api.Test;

class ReinforcementsTest {
    private static final FigureId LATE = new FigureId("G5");

    @Test
    void sa51_aFigureComesOnAtTheStartOfHisTurnAndActsInIt() {
        Dice dice = Dice.from(new SplittableRandom(1));
        Transition<Fight> game = SwordSequence.RULES.begin(Fights.scenario("tavern", Map.of()), dice);
        assertThat(game.state().fighter(LATE).status()).containsExactly("reserve");
        assertThat(SwordVictory.losses(game.state())).allMatch(it -> it.wounds() == 0);
        while (game.state().turn().number() < 3) {
            game = game.and(SwordSequence.RULES
                    .answer(
                            game.state(),
                            new HoldAndDefend()
                                    .answer(game.state(), game.state().turn().pending()),
                            dice)
                    .orElseThrow());
        }
        assertThat(game.events())
                .containsSubsequence(new SwordEvent.Arrived(LATE, new Point(16, 3.4)), new SwordEvent.Activated(LATE));
        assertThat(game.events().stream().takeWhile(it -> !(it instanceof SwordEvent.Arrived)))
                .filteredOn(TurnStart.class::isInstance)
                .hasSize(2);
    }

    @Test
    void g9_aSwordsmanWhomTheUmpireBringsOnActsFromTheNextTurn() {
        Dice dice = Dice.from(new SplittableRandom(1));
        Fight duel = SwordSequence.RULES
                .begin(Fights.scenario("duel", Map.of()), dice)
                .state();
        FigureId newcomer = new FigureId("G2");
        Transition<Fight> game = SwordReinforcement.add(
                        SwordGame.of(duel, Pace.STRICT),
                        duel.fighter(new FigureId("G1")).side(),
                        List.of(new SwordReinforcement.Recruit("Latecomer", 1)),
                        new Point(3, 3))
                .orElseThrow()
                .map(SwordGame::fight);
        while (game.state().turn().number() < 3) {
            SwordAction hold =
                    new HoldAndDefend().answer(game.state(), game.state().turn().pending());
            game = game.and(SwordSequence.RULES.answer(game.state(), hold, dice).orElseThrow());
        }
        assertThat(game.events()).contains(new SwordEvent.Activated(newcomer));
        assertThat(game.events().stream().takeWhile(it -> !(it instanceof TurnStart)))
                .doesNotContain(new SwordEvent.Activated(newcomer));
    }

    @Test
    void sa51_heStepsAsideIfHisPlaceIsTaken() {
        Fight fight = Fights.scenario("tavern", Map.of());
        Point door = new Point(16, 3.4);
        Point spot = fight.with(fight.ground().moved(new FigureId("M1"), Route.staying(door)))
                .situation()
                .roomNear(LATE, door)
                .orElseThrow();
        assertThat(spot.distanceTo(door)).isBetween(1.05, 2.0);
    }
}
