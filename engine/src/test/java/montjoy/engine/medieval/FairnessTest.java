package montjoy.engine.medieval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.Pace;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.scenario.BattleScenario;
import org.junit.jupiter.api.Test;

/** Mirrored armies under one policy. {@code -Dmirrored=4000} plays enough games to show a bias of a few percent. */
class FairnessTest {
    @Test
    void m3_neitherAnEdgeNorAPlaceInTheListWinsMoreOften() {
        List<BattleGame> seatings =
                List.of(mirrored(Compass.SOUTH, Compass.NORTH), mirrored(Compass.NORTH, Compass.SOUTH));
        int decided = 0;
        int first = 0;
        int south = 0;
        for (int seed = 0; seed < Integer.getInteger("mirrored", 120); seed++) {
            BattleGame setUp = seatings.get(seed % 2);
            SideId winner = Battles.betweenRecruits(setUp, Dice.from(new SplittableRandom(seed)))
                    .state()
                    .verdict()
                    .orElseThrow()
                    .winner();
            if (winner != null) {
                decided++;
                first += winner.equals(setUp.sides().get(0)) ? 1 : 0;
                south += setUp.battle().army(winner).edge() == Compass.SOUTH ? 1 : 0;
            }
        }
        double threeSigma = 1.5 * Math.sqrt(decided);
        assertThat(decided).isGreaterThan(60);
        assertThat((double) first)
                .as("wins of the first in the list, of %d", decided)
                .isCloseTo(decided / 2.0, within(threeSigma));
        assertThat((double) south)
                .as("wins from the south, of %d", decided)
                .isCloseTo(decided / 2.0, within(threeSigma));
    }

    private static BattleGame mirrored(Compass first, Compass second) {
        Terrain table = new Terrain(new Layout(new Inches(24), new Inches(24), List.of(), null, List.of()));
        return new BattleScenario(
                        "medieval",
                        "Mirror",
                        "",
                        8,
                        null,
                        Map.of(),
                        List.of(),
                        table,
                        List.of(),
                        List.of(host(first), host(second)))
                .setUp(Battles.TABLES, Battles.DEFAULTS, 8, Pace.STANDARD);
    }

    private static BattleScenario.Host host(Compass edge) {
        Point middle = new Point(12, 12).step(edge.bearing(), 8);
        Bearing left = edge.bearing().turned(90);
        return new BattleScenario.Host(
                edge.name(),
                edge.letters(),
                edge,
                new Inches(6),
                List.of(),
                List.of(
                        new BattleScenario.Body(
                                "Horse", "sergeant", 2, true, 1, middle.step(left, 4), "General", List.of(), null),
                        new BattleScenario.Body(
                                "Pikes", "pikeman", 4, false, 2, middle.step(left, 1), null, List.of(), null),
                        new BattleScenario.Body(
                                "Spears", "spearman", 4, false, 1, middle.step(left, -2), null, List.of(), null),
                        new BattleScenario.Body(
                                "Bows", "archer", 3, false, 1, middle.step(left, -5), null, List.of(), null)));
    }
}
