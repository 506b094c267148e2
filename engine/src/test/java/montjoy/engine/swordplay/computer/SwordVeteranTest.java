package montjoy.engine.swordplay.computer;

import static montjoy.engine.swordplay.Setting.G1;
import static montjoy.engine.swordplay.Setting.G2;
import static montjoy.engine.swordplay.Setting.M1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.SplittableRandom;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Level;
import montjoy.engine.game.Pace;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Shape;
import montjoy.engine.swordplay.Fights;
import montjoy.engine.swordplay.Setting;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Objective;
import montjoy.engine.swordplay.model.SwordAction;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.play.SwordGame;
import montjoy.engine.swordplay.tables.QuickExchange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SwordVeteranTest {
    @Test
    void itPassesOverTheNearestForOneWhomItWouldBeat() {
        Setting table = Setting.table().musketeer(3, 10, 12).guard(3, 13, 12).guard(0, 10, 17);
        assertThat(activation(table)).isEqualTo(new SwordAction.Attack(M1, G2, false));
    }

    @Test
    void itGangsUp() {
        Setting table = Setting.table()
                .musketeer(2, 10, 12)
                .musketeer(2, 10, 18)
                .guard(2, 13, 12)
                .guard(2, 10, 17);
        assertThat(activation(table)).isEqualTo(new SwordAction.Attack(M1, G2, false));
    }

    @Test
    void itDoesNotThrowANoviceAtAMaster() {
        assertThat(activation(Setting.duel(0, 4))).isNotInstanceOf(SwordAction.Attack.class);
    }

    @Test
    void itDoesNotRunFromAnEvenFight() {
        assertThat(activation(Setting.duel(2, 2))).isEqualTo(new SwordAction.Attack(M1, G1, false));
    }

    @Test
    void itTakesTheHighGroundToMeetAnEnemy() {
        Setting table = Setting.table().musketeer(2, 10, 12).guard(3, 16, 14).platform("dais", 1, 8, 13, 12, 16);

        assertThat(activation(table)).isEqualTo(new SwordAction.Move(M1, new Destination.Landmark("dais")));
    }

    @Test
    void itPushesTheLoserTowardsItsFriend() {
        Fight fight = Setting.table()
                .musketeer(3, 10, 12)
                .musketeer(4, 11, 21)
                .guard(1, 11, 12)
                .fight();

        assertThat(new SwordVeteran().answer(fight, new SwordDecision.Push(M1, G1, new Inches(4))))
                .isEqualTo(new SwordAction.Push(M1, Compass.NORTH.bearing()));
    }

    @Test
    void itStopsARunnerWhateverTheOdds() {
        Setting table = Setting.duel(1, 3)
                .piece(Piece.Kind.AREA, "gate", new Shape.Rect(0, 0, 4, 4))
                .objective(Setting.GUARDS, new Objective.Reach("gate", null));
        assertThat(activation(table)).isEqualTo(new SwordAction.Attack(M1, G1, false));
    }

    @Test
    void itFollowsUpOnlyWithTheBetterOdds() {
        SwordDecision follow = new SwordDecision.FollowUp(M1, G1);
        assertThat(new SwordVeteran().answer(Setting.duel(3, 1).fight(), follow))
                .isEqualTo(new SwordAction.FollowUp(M1, true));
        assertThat(new SwordVeteran().answer(Setting.duel(1, 3).fight(), follow))
                .isEqualTo(new SwordAction.FollowUp(M1, false));
    }

    @ParameterizedTest
    @CsvSource({"0, 0, false", "4, 1, false", "4, 1, true", "-1, 2, true"})
    void theMeanWoundsOfAnExchangeAreThoseOfItsExactOdds(int skill, int wounds, boolean fellingPutsOut) {
        Fight fight = Setting.duel(skill, 0).wounded(G1, wounds).fight();
        QuickExchange bout = new QuickExchange(
                fight.tables(), fight.stance(M1, G1, false), fight.stance(G1, M1, false), fellingPutsOut);
        double[] exact = new double[2];
        bout.odds().forEach((result, chance) -> {
            exact[0] += chance.doubleValue() * result.firstWounds();
            exact[1] += chance.doubleValue() * result.secondWounds();
        });
        assertThat(new double[] {bout.toll().first(), bout.toll().second()}).containsExactly(exact, within(1e-9));
    }

    @Test
    void itsEdgeIsThatOfTheExactOdds() {
        Fight fight = Setting.duel(4, 1).wounded(M1, 1).fight();
        double exact = new QuickExchange(
                        fight.tables(), fight.stance(M1, G1, false), fight.stance(G1, M1, false), false)
                .odds().entrySet().stream()
                        .mapToDouble(it -> it.getValue().doubleValue()
                                * (it.getKey().secondWounds() - it.getKey().firstWounds()))
                        .sum();
        assertThat(ExchangeValues.edge(fight, fight.fighter(M1), fight.fighter(G1)))
                .isPositive()
                .isCloseTo(exact, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"duel, dice", "tavern, cards", "quay, player-cards", "bastion, dice"})
    void itPlaysAWholeGameByLegalChoices(String scenario, String initiative) {
        Fight setUp = Fights.scenario(scenario, Map.of("initiative", initiative, "follow-up", "on"));
        assertThat(new SwordComputer()
                        .playOut(
                                SwordGame.of(setUp, Pace.STANDARD),
                                Fights.computerOnBothSides(setUp, Level.VETERAN),
                                Dice.from(new SplittableRandom(1)))
                        .end()
                        .verdict())
                .isPresent();
    }

    private static SwordAction activation(Setting table) {
        return new SwordVeteran().answer(table.fight(), new SwordDecision.Activation(M1));
    }
}
