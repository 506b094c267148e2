package montjoy.engine.medieval.play;

import static montjoy.engine.medieval.Tabletop.line;
import static montjoy.engine.medieval.Tabletop.table;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Supplier;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Verdict;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.Tabletop;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.phases.BattleVictory;
import montjoy.engine.medieval.play.GroupOrder.Fire;
import montjoy.engine.medieval.play.GroupOrder.Move;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Break points, objectives and reinforcements. */
class ObjectivesTest {
    private static final Verdict WON = new Verdict(Tabletop.ENGLISH, Verdict.Reason.OBJECTIVE);

    @ParameterizedTest
    @CsvSource({"50, true", "51, false"})
    void ma70_aScenarioSetsItsBreakPoint(int percent, boolean over) {
        Council game = Council.of(table().alone()
                        .breakPoint(percent)
                        .english("pikeman", 5, 5)
                        .french("pikeman", 40, 30)
                        .french("pikeman", 30, 30)
                        .dead())
                .turn();
        assertThat(game.game().verdict().isPresent()).isEqualTo(over);
    }

    @Test
    void ma75_aPlaceIsHeldByOutnumberingTheEnemyThereForEnoughTurns() {
        Supplier<Tabletop> hill = () -> table().landmark("hill", 10, 10, 30, 20)
                .aim(Tabletop.ENGLISH, new BattleObjective.Hold("hill", 2))
                .english("pikeman", 11, 11, 11.6, 11);
        Council game = Council.of(hill.get().french("pikeman", 29, 19)).turn();
        assertThat(game.game().verdict()).isEmpty();
        assertThat(game.turn().game().verdict()).contains(WON);
        assertThat(Council.of(hill.get().french("pikeman", 29, 19, 28.4, 19))
                        .turn()
                        .turn()
                        .game()
                        .verdict())
                .isEmpty();
    }

    @Test
    void ma76_aLooterCarriesTheItemHomeByHimself() {
        Council game = raiders().english("spearman", Move.to(new Point(20, 18))).turn();
        assertThat(game.status("E1")).containsExactly("carrying");
        assertThat(game.turn().game().verdict()).isEmpty();
        assertThat(game.turn().all(BattleEvent.CarriedOff.class))
                .extracting(BattleEvent.CarriedOff::what)
                .containsExactly("gold");
        assertThat(game.game().verdict()).contains(WON);
    }

    @Test
    void ma76_anItemIsLostIfItsCarrierRuns() {
        Council game = Council.of(table().loot("gold", 20, 18)
                        .aim(Tabletop.ENGLISH, new BattleObjective.Loot(1))
                        .english("spearman", 20, 17.5)
                        .english("other", 22, 17.5)
                        .french("longbow", 22, 30))
                .french("longbow", Fire.at(OrderTarget.figure(new FigureId("E2")), false))
                .rolling(6, 1, 1, 1)
                .turn();
        assertThat(game.status("E1")).containsExactly("routing");
        assertThat(game.battle().temptations().get(0).looted()).isTrue();
        assertThat(game.turn()
                        .turn()
                        .battle()
                        .army(Tabletop.ENGLISH)
                        .goals()
                        .get(0)
                        .progress())
                .isZero();
    }

    @Test
    void ma60_lootMayTemptOnlyOneSide() {
        Council game = Council.of(table().loot("baggage", 20, 15)
                        .tempting(Tabletop.FRENCH)
                        .english("pikeman", 20, 11)
                        .french("pikeman", 20, 19))
                .turn();
        assertThat(game.tested(BattleEvent.Trial.GREED)).containsExactly("F1");
    }

    @Test
    void ma77_thoseWhoReachTheEdgeLeaveAndAreNoLoss() {
        Council game = Council.of(table().aim(Tabletop.ENGLISH, new BattleObjective.Exit(Compass.NORTH, 3))
                        .english("spearman", line(2, 20, 31))
                        .english("archer", 30, 25))
                .english("spearman", Move.by(Move.Kind.ADVANCE, null))
                .english("archer", Move.to(new Point(30, 36)))
                .turn();
        assertThat(game.status("E1")).containsExactly("exited");
        assertThat(BattleVictory.tolls(game.battle()).get(0).pointsLost()).isZero();
        assertThat(game.game().verdict()).isEmpty();
        assertThat(game.turn().game().verdict()).contains(WON);
    }

    @Test
    void ma78_theGeneralIsBroughtDownWhenHeIsLost() {
        Supplier<Tabletop> hunt = () -> table().aim(Tabletop.ENGLISH, new BattleObjective.KillGeneral())
                .french("pikeman", 30, 30)
                .dead()
                .french("pikeman", 20, 30)
                .general();
        assertThat(Council.of(hunt.get()).turn().game().verdict()).isEmpty();
        assertThat(Council.of(hunt.get().unconscious()).turn().game().verdict()).contains(WON);
    }

    @Test
    void ma74_holdingOutWinsAtTheLimitWhateverTheLosses() {
        Council game = Council.of(table().turns(2)
                        .aim(Tabletop.ENGLISH, new BattleObjective.Survive())
                        .english("pikeman", 20, 5)
                        .dead())
                .turn();
        assertThat(game.game().verdict()).isEmpty();
        assertThat(game.turn().game().verdict()).contains(WON);
    }

    @Test
    void ma79_reinforcementsComeOnAtTheStartOfTheirTurnWhereThereIsRoom() {
        Council game = Council.of(table().english("spearman", 20, 1).arriving(3).english("pikeman", 20, 1))
                .turn();
        assertThat(game.refusal("spearman", Move.HOLD)).isEqualTo(OrderRefusal.Fault.IN_RESERVE);
        assertThat(BattleVictory.tolls(game.battle()).get(0).pointsLost()).isZero();
        game.turn();
        assertThat(game.status("E1")).isEmpty();
        assertThat(game.at("E1").distanceTo(game.at("E2"))).isBetween(0.59, 0.8);
        assertThat(game.english("spearman", Move.by(Move.Kind.ADVANCE, null))
                        .turn()
                        .moved(BattleEvent.Manner.MARCH))
                .containsExactly("E1");
    }

    private static Council raiders() {
        return Council.of(table().loot("gold", 20, 18)
                .aim(Tabletop.ENGLISH, new BattleObjective.Loot(1))
                .english("spearman", 20, 13));
    }

    @Test
    void ma74_nobodyHoldsOutAgainstAnEnemyWhoSucceedsInTheLastTurn() {
        Council game = Council.of(table().turns(1)
                .landmark("hill", 10, 10, 30, 20)
                .aim(Tabletop.ENGLISH, new BattleObjective.Hold("hill", 1))
                .aim(Tabletop.FRENCH, new BattleObjective.Survive())
                .english("pikeman", 11, 11)
                .english("knight", 40, 5)
                .dead());
        assertThat(game.turn().game().verdict()).contains(WON);
    }
}
