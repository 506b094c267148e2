package montjoy.engine.swordplay.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.SplittableRandom;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Transition;
import montjoy.engine.game.TurnStart;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Route;
import montjoy.engine.swordplay.Fights;
import montjoy.engine.swordplay.model.Fight;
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
