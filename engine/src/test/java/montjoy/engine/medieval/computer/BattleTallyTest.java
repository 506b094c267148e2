package montjoy.engine.medieval.computer;

import static montjoy.engine.medieval.Tabletop.line;
import static montjoy.engine.medieval.Tabletop.table;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import montjoy.engine.game.Measure;
import montjoy.engine.medieval.Engagement;
import montjoy.engine.medieval.model.BattleEvent;
import org.junit.jupiter.api.Test;

class BattleTallyTest {
    @Test
    void itCountsEachLossOnceByItsCauseAndFormedUnitsFromTheFirstMelee() {
        Engagement game = table().english("man-at-arms", line(3, 20, 10))
                .french("spearman", 20, 10.6)
                .french("sergeant", 30, 35)
                .routing()
                .play();
        BattleTally tally = new BattleTally(game.battle());
        tally.count(List.of(new BattleEvent.TurnBegan(1)), game.battle());
        game.strike("E1", "F1").turn(6, 2, 2, 2, 1, 1);
        tally.count(game.events(), game.battle());
        assertThat(tally.measures())
                .contains(
                        new Measure(BattleTally.LOSSES, "melee", 3, 10),
                        new Measure(BattleTally.LOSSES, "fled", 7, 10),
                        new Measure(BattleTally.LOSSES, "shot", 0, 10),
                        Measure.of(BattleTally.FORMED, 11, 11),
                        Measure.of(BattleTally.FIRST_MELEE, 1, 1));
    }
}
