package montjoy.engine.medieval.play;

import static montjoy.engine.medieval.Tabletop.table;
import static org.assertj.core.api.Assertions.assertThat;

import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Piece;
import montjoy.engine.medieval.Tabletop;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleEvent.Manner;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.play.GroupOrder.Fire;
import montjoy.engine.medieval.play.GroupOrder.Habit;
import montjoy.engine.medieval.tables.Arc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FightingOrdersTest {

    @Test
    void shotsSpreadOverTheNearestGroup() {
        assertThat(bows().turn().targets()).containsExactlyInAnyOrder("F1", "F2", "F3");
    }

    @Test
    void theyCanBeConcentratedOrHeld() {
        assertThat(bows().english("longbow", Fire.at(OrderTarget.NEAREST, true))
                        .turn()
                        .targets())
                .containsExactly("F2", "F2", "F2");
        assertThat(bows().english("longbow", Fire.HOLD).turn().targets()).isEmpty();
    }

    @Test
    void theyGoAtANamedGroupOrFigureOrTheBestOdds() {
        assertThat(bows().english("longbow", at(OrderTarget.group("other")))
                        .turn()
                        .targets())
                .containsOnly("F4");
        assertThat(bows().english("longbow", at(OrderTarget.figure(new FigureId("F3"))))
                        .turn()
                        .targets())
                .containsOnly("F3");
        assertThat(bows().english("longbow", Fire.BEST_ODDS).turn().targets()).containsOnly("F4");
    }

    @Test
    void g3_withNoShotAtTheNamedFoeTheyGoAtTheNearest() {
        assertThat(bows().english("longbow", at(OrderTarget.group("Reserve")))
                        .turn()
                        .targets())
                .containsExactlyInAnyOrder("F1", "F2", "F3");
    }

    @ParameterizedTest
    @CsvSource({"FRONT, FRONT", "FLANK, FLANK", "REAR, REAR", "SURROUND, REAR"})
    void aChargeGoesInOnTheSideOrdered(ChargeSide aspect, Arc arc) {
        Council game = Council.of(table().english("spearman", 20, 10).french("knight", 20, 13))
                .french("knight", Habit.STAND_FAST)
                .english("spearman", charge(aspect, false))
                .turn();
        assertThat(game.gap("E1", "F1")).isLessThan(0.05);
        assertThat(game.arc("F1", "E1")).isEqualTo(arc);
    }

    @Test
    void g3_aChargeThatCannotGetRoundGoesStraightIn() {
        Council game = Council.of(table().english("spearman", 20, 10).french("knight", 20, 16.5))
                .english("spearman", charge(ChargeSide.REAR, false))
                .turn();
        game.assertAt("E1", 20, 15.9);
    }

    @Test
    void ma24_aChargeWaitsUntilItCanReachUnlessOrderedAnywayWhichLastsOneTurn() {
        Council game = Council.of(table().english("spearman", 20, 5).french("knight", 20, 30));
        assertThat(game.english("spearman", charge(ChargeSide.FRONT, false))
                        .turn()
                        .chargers())
                .isEmpty();
        assertThat(game.english("spearman", charge(ChargeSide.FRONT, true))
                        .turn()
                        .status("E1"))
                .containsExactly("blown");
        game.turn().turn().assertAt("E1", 20, 11);
    }

    @Test
    void nobodyIsSentOnAChargeAcrossARiver() {
        Council game = Council.of(table().terrain(Piece.Kind.IMPASSABLE, 0, 12, 48, 13)
                        .english("spearman", 20, 10)
                        .french("knight", 20, 14))
                .english("spearman", charge(ChargeSide.FRONT, false));
        LegalOrders menu = new LegalOrders(game.game(), Tabletop.ENGLISH);
        assertThat(menu.reaching(menu.groups().get(0), OrderTarget.NEAREST)).isZero();
        assertThat(game.turn().chargers()).isEmpty();
    }

    @Test
    void ma25_theRearRankGoesWithTheFront() {
        Council game = Council.of(table().english("spearman", 20, 10, 20, 9.4).french("knight", 20, 16.5))
                .english("spearman", charge(ChargeSide.FRONT, false))
                .turn();
        assertThat(game.chargers()).extracting(BattleEvent.Charger::home).containsExactly(true, true);
    }

    @ParameterizedTest
    @CsvSource({"THROUGH_IF_IT_REACHES, 13.5, 1", "THROUGH_IF_IT_REACHES, 15, 0", "NEVER_THROUGH, 13.5, 0"})
    void m16_aChargeGoesThroughFriendsOnlyIfAllowedAndItStillReaches(Habit habit, double y, int chargers) {
        Council game = Council.of(table().english("spearman", 20, 10)
                        .english("knight", 20, 11)
                        .french("knight", 20, y))
                .english("spearman", habit, charge(ChargeSide.FRONT, false));
        assertThat(game.turn().chargers()).hasSize(chargers);
    }

    @ParameterizedTest
    @CsvSource({"LAP_ROUND, 0, 2", "FACE_ONLY, 1, 0", "STAND_FAST, 0, 0"})
    void whenChargedTheyFollowTheirHabit(Habit habit, int counters, int laps) {
        Council game = charged(habit).turn();
        assertThat(game.all(BattleEvent.Countered.class)).hasSize(counters);
        assertThat(game.moved(Manner.LAP)).hasSize(laps);
    }

    @Test
    void orAskEachTime() {
        Council game = charged(Habit.ASK_WHEN_CHARGED).ready().ready();
        assertThat(game.game().step()).isEqualTo(Step.REACT);
        assertThat(game.game().awaited()).extracting(FigureId::text).containsExactly("F1", "F2");
        assertThat(game.french("spearman", Habit.STAND_FAST).turn().moved(Manner.LAP))
                .isEmpty();
        assertThat(game.game().sheet(Tabletop.FRENCH).groups().get(0).orders().now(Habit.Topic.WHEN_CHARGED))
                .isEqualTo(Habit.LAP_ROUND);
    }

    @ParameterizedTest
    @CsvSource({
        "ATTACK, F1",
        "PARRY, ''",
        "PARRY_IF_OUTNUMBERED, ''",
        "BEST_CHANCE, F1",
        "DEAREST, F2",
        "FINISH_THE_FALLEN, F3"
    })
    void inMeleeTheyFollowTheirHabit(Habit habit, String target) {
        assertThat(String.join("", melee().english("sergeant", habit).turn().targets()))
                .isEqualTo(target);
    }

    @Test
    void oneToOneIsNotOutnumbered() {
        assertThat(Council.of(table().english("sergeant", 20, 10).french("other", 20, 10.6))
                        .english("sergeant", Habit.PARRY_IF_OUTNUMBERED)
                        .turn()
                        .targets())
                .containsExactly("F1");
    }

    @Test
    void aNamedFoeComesBeforeAnyHabit() {
        assertThat(melee().english("sergeant", new GroupOrder.Strike(OrderTarget.figure(new FigureId("F2"))))
                        .turn()
                        .targets())
                .containsExactly("F2");
    }

    @ParameterizedTest
    @CsvSource({"ASK_STANCE, PARRY, ''", "ASK_TARGET, DEAREST, F2"})
    void anAnswerServesOnceAndTheQuestionComesAgain(Habit ask, Habit answer, String target) {
        Council game = melee().english("sergeant", ask).ready().ready();
        assertThat(game.game().awaited()).extracting(FigureId::text).containsExactly("E1");
        assertThat(String.join("", game.english("sergeant", answer).turn().targets()))
                .isEqualTo(target);
        assertThat(game.waits()).endsWith("FIGHT");
        assertThat(game.targets()).containsExactly("F1");
    }

    @Test
    void ma36_ofFiveAttackersThoseWithTheMostDiceStrike() {
        Council game = Council.of(table().french("knight", 10, 10)
                        .english("other", 10, 9.4)
                        .english("sergeant", 10, 10.6)
                        .facing(180)
                        .english("sergeant", 9.4, 10)
                        .facing(90)
                        .english("sergeant", 10.6, 10)
                        .facing(270)
                        .english("pikeman", 10, 8.8))
                .french("knight", Habit.PARRY)
                .turn();
        assertThat(game.blows()).extracting(it -> it.by().id().text()).containsExactly("E2", "E3", "E4", "E5");
    }

    private static Council bows() {
        return Council.of(table().english("longbow", Tabletop.line(3, 19.4, 10))
                .french("knight", Tabletop.line(3, 19.4, 20))
                .french("other", 22, 23));
    }

    private static Council charged(Habit habit) {
        return Council.of(table().english("knight", 20, 10).french("spearman", 20, 13, 20.6, 13))
                .english("knight", charge(ChargeSide.FRONT, false))
                .french("spearman", habit);
    }

    private static Council melee() {
        return Council.of(table().english("sergeant", 20, 10)
                .french("other", 19.65, 10.49)
                .french("knight", 20.35, 10.49)
                .french("knight", 20, 10.6)
                .unconscious());
    }

    private static Fire at(OrderTarget foe) {
        return Fire.at(foe, false);
    }

    private static GroupOrder charge(ChargeSide aspect, boolean anyway) {
        return new GroupOrder.Charge(OrderTarget.NEAREST, aspect, anyway);
    }
}
