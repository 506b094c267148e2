package montjoy.bot.swordplay.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Headless;
import montjoy.bot.draw.Labels;
import montjoy.bot.draw.MapSheet;
import montjoy.engine.game.Transition;
import montjoy.engine.geometry.Terrain.Feature;
import montjoy.engine.swordplay.model.Fight;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabelsTest {

    @BeforeEach
    void withoutAScreen() {
        Headless.prepare();
    }

    @ParameterizedTest
    @ValueSource(strings = {"duel", "tavern", "quay", "bastion"})
    void everyFigureInAMeleeHasALabelThatCoversNothing(String scenario) {
        for (int seed = 0; seed < 2; seed++) {
            List<Transition<Fight>> moments = Moments.of(scenario, seed);
            for (int i = 0; i < moments.size(); i += 5) {
                Transition<Fight> moment = moments.get(i);
                SwordScene scene = SwordScene.of(moment.state(), moment.events(), Focus.WHOLE_TABLE);
                assertThat(placedApart(scene))
                        .extracting(placed -> placed.label()
                                .text()
                                .substring(0, Math.min(6, placed.label().text().length())))
                        .containsAll(moment.state().roster().inAction().stream()
                                .map(it -> it.name()
                                        .substring(0, Math.min(6, it.name().length())))
                                .toList());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"duel", "tavern", "quay", "bastion"})
    void everyLandmarkIsNamed(String scenario) {
        SwordScene scene = SwordScene.of(Moments.setUp(scenario), List.of(), Focus.WHOLE_TABLE);
        List<String> texts =
                placedApart(scene).stream().map(placed -> placed.label().text()).toList();
        for (Feature landmark : scene.board().table().landmarks()) {
            assertThat(texts).anyMatch(text -> text.contains(landmark.piece().name()));
        }
    }

    @Test
    void inACrushLabelsAreLeftOutRatherThanPiledUp() {
        assertThat(placedApart(SwordScene.of(SwordMapTest.workingTable(24, 24), List.of(), Focus.WHOLE_TABLE)))
                .hasSizeBetween(3, 19);
    }

    private static List<Labels.Placed> placedApart(SwordScene scene) {
        SwordDrawing drawing = new SwordDrawing(scene);
        List<Rectangle2D> taken =
                new ArrayList<>(drawing.tokens().stream().map(SwordToken::box).toList());
        List<Labels.Placed> labels = drawing.labels().placed();
        for (Labels.Placed placed : labels) {
            assertThat(taken).as(placed.label().text()).noneMatch(placed.box()::intersects);
            assertThat(MapSheet.viewport(scene.window()).frame().contains(placed.box()))
                    .isTrue();
            taken.add(placed.box());
        }
        return labels;
    }
}
