package montjoy.engine.swordplay.computer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Level;
import montjoy.engine.game.Pace;
import montjoy.engine.game.SideId;
import montjoy.engine.game.Verdict;
import montjoy.engine.swordplay.Fights;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Side;
import montjoy.engine.swordplay.play.SwordGame;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SwordRecruitTest {

    @ParameterizedTest
    @ValueSource(strings = {"duel", "tavern", "quay", "bastion"})
    void eitherSideCanWinEveryScenario(String scenario) {
        Set<SideId> winners = new HashSet<>();
        Fight setUp = Fights.scenario(scenario, Map.of());
        for (int seed = 0; seed < 16; seed++) {
            new SwordComputer()
                    .playOut(
                            SwordGame.of(setUp, Pace.STANDARD),
                            Fights.computerOnBothSides(setUp, Level.RECRUIT),
                            Dice.from(new SplittableRandom(seed)))
                    .end()
                    .verdict()
                    .map(Verdict::winner)
                    .ifPresent(winners::add);
        }
        assertThat(winners).containsAll(setUp.sides().stream().map(Side::id).toList());
    }
}
