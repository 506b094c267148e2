package montjoy.engine.swordplay.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Actor;
import montjoy.engine.game.Event;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Level;
import montjoy.engine.game.Pace;
import montjoy.engine.game.Transition;
import montjoy.engine.geometry.Inches;
import montjoy.engine.swordplay.Crowds;
import montjoy.engine.swordplay.computer.SwordComputer;
import montjoy.engine.swordplay.computer.SwordVeteran;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordEvent;
import montjoy.engine.swordplay.model.SwordSituation;
import montjoy.engine.swordplay.phases.Planner;
import montjoy.engine.swordplay.phases.SwordSequence;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The work of a fight is bounded by counts, and the short cuts that bound it break no rule. */
class LargeFightTest {
    private static final Event LULL = new SwordEvent.StoppedFightingOn(SwordEvent.Interruption.LULL);

    private final Random random = new Random(7);
    private final Dice dice = sides -> 1 + random.nextInt(sides);

    @ParameterizedTest
    @CsvSource({"60, 30", "240, 3"})
    void theVeteranPlansOnlyAFewActionsForEachFigure(int figures, int mostPlans) {
        Fight fight = SwordSequence.RULES.begin(Crowds.of(figures), dice).state();
        while (fight.turn().number() < 3) {
            Planner planner = new Planner(fight);
            SwordAction action = new SwordVeteran().answer(planner, fight.turn().pending());
            assertThat(planner.planned()).isLessThanOrEqualTo(mostPlans + 1);
            fight = SwordSequence.RULES
                    .answer(planner, action, dice)
                    .orElseThrow()
                    .state();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {40, 220})
    void afterAMeleeNoBasesOverlapAndTheIndexAgreesWithMeasuringEveryFigure(int figures) {
        SwordGame game = begun(figures, Pace.STANDARD);
        while (game.turn() <= 4 || game.inAction().size() == figures) {
            game = give(game, new SwordOrder.Auto(everyone(game), Level.VETERAN))
                    .state();
        }
        Fight fight = game.fight();
        MeasuredArena board = (MeasuredArena) fight.ground();
        SwordSituation situation = fight.situation();
        assertThat(fight.roster().inAction()).hasSizeLessThan(figures);
        for (Fighter fighter : fight.roster().inAction()) {
            FigureId id = fighter.id();
            List<Fighter> enemies = fight.roster().enemiesOf(id);
            assertThat(situation.enemiesByDistance(id).toList())
                    .isEqualTo(enemies.stream()
                            .sorted(Comparator.comparing(it -> situation.gap(id, it.id())))
                            .toList());
            assertThat(situation.enemiesTouching(id))
                    .containsAll(enemies.stream()
                            .filter(it -> situation.gap(id, it.id()).within(Inches.TOUCHING))
                            .toList());
            assertThat(fight.roster().inAction())
                    .noneMatch(it -> !it.equals(fighter)
                            && board.at(it.id()).distanceTo(board.at(id))
                                    < 0.98 * fight.tables().base().value());
        }
    }

    @Test
    void standingOrdersStopAfterSoManyActivationsAndSaySoAndAnyOrderPlaysOn() {
        SwordGame game = begun(200, Pace.STANDARD);
        Transition<SwordGame> first = give(
                game,
                SwordOrder.Always.of(
                        game.fight(), everyone(game), id -> new StandingOrder.EachTurn(new RepeatingOrder.Stay())));
        int most = game.fight().effort().activationsPerRequest();

        assertThat(first.events()).endsWith(LULL);
        assertThat(activations(first)).isBetween((long) most, most + 50L);
        assertThat(activations(give(first.state(), new SwordOrder.FightOn(everyone(game), true))))
                .isGreaterThan(most - 1);
    }

    @Test
    void aBatchSharesOneLimit() {
        SwordGame game = begun(200, Pace.STANDARD);
        SwordOrderRun run = SwordComputer.RULES.open(game, Actor.of(everyone(game)), dice);
        for (int order = 0; order < 100; order++) {
            run.give(new SwordOrder.StandBy(everyone(game)));
        }

        assertThat(run.progress().events()).containsOnlyOnce(LULL);
        assertThat(activations(run.progress())).isEqualTo(game.fight().effort().activationsPerRequest() + 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"STANDARD", "POSTAL"})
    void oneRequestPlaysAWholeTurnOfTheLargestFight(Pace pace) {
        SwordGame game = begun(2000, pace);
        List<SwordOrder> orders = SwordOrder.auto(game, everyone(game), Level.VETERAN);
        Transition<SwordGame> turn = SwordComputer.RULES
                .apply(game, Actor.of(everyone(game)), orders, dice)
                .orElseThrow();

        assertThat(turn.state().turn()).isEqualTo(2);
        assertThat(turn.events()).doesNotContain(LULL).anyMatch(SwordEvent.Exchanged.class::isInstance);
        assertThat(turn.state().briefs().values())
                .allMatch(brief -> brief.lodged().isEmpty());
    }

    private SwordGame begun(int figures, Pace pace) {
        return (SwordGame) SwordGame.of(Crowds.of(figures), pace).begin(dice).state();
    }

    private Transition<SwordGame> give(SwordGame game, SwordOrder order) {
        return SwordComputer.RULES
                .apply(game, Actor.of(everyone(game)), List.of(order), dice)
                .orElseThrow();
    }

    private static Set<FigureId> everyone(SwordGame game) {
        return game.briefs().keySet();
    }

    private static long activations(Transition<SwordGame> step) {
        return step.events().stream()
                .filter(SwordEvent.Activated.class::isInstance)
                .count();
    }
}
