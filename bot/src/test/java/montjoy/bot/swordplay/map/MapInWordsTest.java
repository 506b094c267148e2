package montjoy.bot.swordplay.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import montjoy.bot.draw.Focus;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Transition;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordDecision;
import montjoy.engine.swordplay.model.SwordTurnState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapInWordsTest {

    @ParameterizedTest
    @ValueSource(strings = {"duel", "tavern", "quay", "bastion"})
    void nothingIsCutFromABuiltInScenario(String scenario) {
        List<Transition<Fight>> moments = Moments.of(scenario, 1);
        for (int i = 0; i < moments.size(); i += 7) {
            SwordScene scene = SwordScene.of(moments.get(i).state(), List.of(), Focus.WHOLE_TABLE);
            String plan = SwordTextMap.of(scene).text();
            assertThat(plan).hasSizeLessThanOrEqualTo(1800).doesNotContain("…", "`");
            assertThat(SwordAltText.of(scene)).hasSizeLessThanOrEqualTo(1024).doesNotContain("…");
            scene.board()
                    .table()
                    .landmarks()
                    .forEach(landmark ->
                            assertThat(plan).contains(landmark.piece().name()));
            List<String> grid = plan.lines().skip(2).limit(21).toList();
            assertThat(grid).allMatch(line -> line.length() <= 40);
            scene.fight()
                    .roster()
                    .inAction()
                    .forEach(fighter -> assertThat(String.join("\n", grid))
                            .contains(fighter.id().text()));
        }
    }

    @Test
    void thePlanShowsWhereFiguresAreAndHowTheyFare() {
        assertThat(SwordMap.plan(mauled(), Focus.WHOLE_TABLE).lines())
                .contains(
                        "Turn 2 of 12. North is up.",
                        "   0     4     8     12    16    20   24",
                        ">M1 Athos +3 at 10.5,12 2 wounds, prone",
                        " G1 Rochefort +4 at 18,9 out")
                .anyMatch(line -> line.startsWith("12|") && line.indexOf("M1") == 18)
                .anyMatch(line -> line.contains("balcony (2\" up)"));
    }

    @Test
    void theAltTextSaysTheSameInSentences() {
        assertThat(SwordAltText.of(SwordScene.of(mauled(), List.of(), Focus.WHOLE_TABLE)))
                .startsWith("Map of Brawl at the Pine Cone. Turn 2 of 12.")
                .contains(
                        "Guards (red squares).",
                        "M1 Athos at 10.5,12, 2 wounds, prone, to act.",
                        "G4 Cahusac at 15,22 (balcony).")
                .endsWith("G1 Rochefort at 18,9, out.");
    }

    private static Fight mauled() {
        Fight fight = Moments.setUp("tavern");
        FigureId athos = new FigureId("M1");
        return fight.with(fight.fighter(athos).wounded(2, 3).fallen())
                .with(fight.fighter(new FigureId("G1")).wounded(3, 3))
                .with(new SwordTurnState(2, List.of(), 1, new SwordDecision.Activation(athos), List.of()));
    }
}
