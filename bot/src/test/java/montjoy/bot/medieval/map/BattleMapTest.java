package montjoy.bot.medieval.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Headless;
import montjoy.bot.draw.Icon;
import montjoy.bot.draw.Labels;
import montjoy.bot.draw.Legend;
import montjoy.bot.draw.MapStyle;
import montjoy.bot.draw.Picture;
import montjoy.bot.draw.SideStyle;
import montjoy.bot.draw.TerrainStyle;
import montjoy.bot.swordplay.map.SwordMapTest;
import montjoy.engine.game.Transition;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.play.BattleGame;
import montjoy.engine.medieval.scenario.BattleScenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BattleMapTest {
    @ParameterizedTest
    @ValueSource(strings = {"skirmish", "agincourt", "raid", "castillon"})
    void everyGroupIsNamedAndNoLabelCoversAnotherOrAFigure(String name) {
        Headless.prepare();
        BattleScenario scenario = Engagements.scenario(name);
        assertThat(scenario.table().layout().terrain())
                .allMatch(piece -> TerrainStyle.named(piece.look()).isPresent());
        for (Transition<BattleGame> wait : Engagements.waits(scenario, 6)) {
            BattleScene scene = BattleScene.of(wait.state().battle(), wait.events(), Focus.WHOLE_TABLE);
            BattleDrawing drawing = new BattleDrawing(scene);
            List<Labels.Placed> labels = drawing.labels().placed();
            assertThat(labels.stream().filter(it -> it.label().plate() != null)).hasSameSizeAs(scene.groups());
            for (Labels.Placed label : labels) {
                assertThat(labels)
                        .filteredOn(other -> other.box().intersects(label.box()))
                        .containsExactly(label);
                assertThat(drawing.tokens())
                        .noneMatch(token -> token.standing() && token.box().intersects(label.box()));
            }
            assertThat(BattleTextMap.of(scene).text())
                    .hasSizeLessThanOrEqualTo(1800)
                    .doesNotContain("…");
        }
    }

    @Test
    void beforeDeploymentItNamesTheZonesAndTheLoot() {
        Headless.prepare();
        Battle battle = Engagements.setUp(Engagements.scenario("agincourt")).battle();
        BattleDrawing drawing = new BattleDrawing(BattleScene.of(battle, List.of(), Focus.ACTION));
        assertThat(drawing.labels().placed())
                .extracting(it -> it.label().text())
                .contains("English", "French", "baggage", "west stakes");
        assertThat(key(drawing)).containsExactly("English", "French", "loot", "cover", "deployment zone", "open edge");
    }

    @Test
    void theKeyGainsASignOnlyWhenTheMapDoes() {
        Headless.prepare();
        Battle fresh = Engagements.deployed("skirmish");
        Battle mauled = Engagements.changed(fresh, "E1", it -> it.with(Soldier.Life.UNCONSCIOUS));
        mauled = Engagements.changed(mauled, "E2", it -> it.dazedFor(1));
        List<String> gained = new ArrayList<>(key(new BattleDrawing(BattleScene.of(mauled, List.of(), Focus.ACTION))));
        gained.removeAll(key(new BattleDrawing(BattleScene.of(fresh, List.of(), Focus.ACTION))));
        assertThat(gained).containsExactly("unconscious", "dazed");
    }

    @Test
    void aRouterIsPaintedWhiteWhereHeStands() throws IOException {
        Battle battle = Engagements.moved(Engagements.deployed("skirmish"), "E11", new Point(15, 14));
        Battle routed = Engagements.changed(battle, "E11", it -> it.with(Soldier.Mark.ROUTING));
        Focus focus = Focus.on(new Point(15, 14));
        assertThat(commonestInTheMiddle(battle, focus))
                .isEqualTo(SideStyle.BLUE.colour().getRGB());
        assertThat(commonestInTheMiddle(routed, focus)).isEqualTo(0xFFFFFFFF);
    }

    private static int commonestInTheMiddle(Battle battle, Focus focus) throws IOException {
        int[] pixels = SwordMapTest.decoded(BattleMap.draw(battle, List.of(), focus, List.of()))
                .getRGB(516 - 20, 576 - 20, 40, 40, null, 0, 40);
        return Collections.max(
                        Arrays.stream(pixels)
                                .boxed()
                                .collect(Collectors.groupingBy(it -> it, Collectors.counting()))
                                .entrySet(),
                        Map.Entry.comparingByValue())
                .getKey();
    }

    @Test
    void thePlanKeysEachGroupUnderItsSide() {
        Battle battle = Engagements.changed(Engagements.deployed("skirmish"), "E1", it -> it.with(Soldier.Life.DEAD));
        battle = Engagements.changed(battle, "E2", it -> it.with(Soldier.Mark.ROUTING));
        assertThat(BattleMap.plan(battle, Focus.WHOLE_TABLE).lines())
                .contains("A-Z English: 15 of 16 standing", "a-z French: 13 of 13 standing")
                .anyMatch(line -> line.matches(" A Longbows x5 at 1[01],5 N, 1 routing"))
                .anyMatch(line -> line.matches(" b Knights x2 at 1[456],23 S, mounted, general"));
    }

    @ParameterizedTest
    @CsvSource({"48, 10, 5", "240, 100, 2"})
    void greatArmiesWithOddNamesStayWithinEveryLimit(double side, int inAGroup, int waits) throws IOException {
        Transition<BattleGame> now = Engagements.waits(
                        Engagements.pitched("+" + SwordMapTest.ODD, side, inAGroup), waits)
                .get(waits - 1);
        for (Focus focus : List.of(Focus.ACTION, Focus.on(new Point(side / 2, side / 2)))) {
            Picture picture = BattleMap.draw(now.state().battle(), now.events(), focus, List.of());
            assertThat(picture.png().length).isLessThan(300_000);
            assertThat(SwordMapTest.decoded(picture).getHeight()).isLessThan(1400);
            assertThat(picture.altText()).hasSizeLessThanOrEqualTo(1024).contains("blue circles", "red squares");
            assertThat(picture.plan().text())
                    .hasSizeLessThanOrEqualTo(1800)
                    .doesNotContain("`")
                    .contains("A-Z", "a-z");
            assertThat(picture.plan()
                            .text()
                            .lines()
                            .skip(1)
                            .filter(line -> line.strip().startsWith("+")))
                    .hasSize(2);
        }
    }

    @Test
    void everyIconHasAPictureOfItsOwn() {
        Headless.prepare();
        assertThat(Stream.of(Icon.values()).map(BattleMapTest::pixels))
                .doesNotHaveDuplicates()
                .allSatisfy(it -> assertThat(it).contains(0xFFFFFFFF));
    }

    private static List<Integer> pixels(Icon icon) {
        BufferedImage image = new BufferedImage(40, 40, BufferedImage.TYPE_INT_RGB);
        icon.paint(MapStyle.on(image), 20, 20, 36, Color.WHITE);
        return IntStream.of(image.getRGB(0, 0, 40, 40, null, 0, 40)).boxed().toList();
    }

    private static List<String> key(BattleDrawing drawing) {
        return drawing.keys().stream()
                .flatMap(key -> key.entries().stream())
                .map(Legend.Entry::words)
                .toList();
    }
}
