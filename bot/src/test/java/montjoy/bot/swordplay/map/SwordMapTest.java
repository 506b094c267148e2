package montjoy.bot.swordplay.map;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import montjoy.bot.draw.Focus;
import montjoy.bot.draw.Headless;
import montjoy.bot.draw.MapFont;
import montjoy.bot.draw.Picture;
import montjoy.bot.draw.SideStyle;
import montjoy.bot.draw.TerrainStyle;
import montjoy.engine.game.Event;
import montjoy.engine.game.Transition;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Shape;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Objective;
import montjoy.engine.swordplay.scenario.SwordScenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

public class SwordMapTest {
    public static final String ODD = "`🐉\u202E\n李 ```" + "𝔄é\u0301 עב ".repeat(300);

    @ParameterizedTest
    @ValueSource(strings = {"duel", "tavern", "quay", "bastion"})
    void drawsASmallPictureFromSetUpToVerdict(String scenario) throws IOException {
        List<Transition<Fight>> moments = Moments.of(scenario, 3);
        for (int i : List.of(0, moments.size() / 2, moments.size() - 1)) {
            Picture picture =
                    SwordMap.draw(moments.get(i).state(), moments.get(i).events(), Focus.WHOLE_TABLE, List.of());
            assertThat(decoded(picture).getWidth()).isEqualTo(1000);
            assertThat(picture.png().length).isLessThan(300_000);
        }
    }

    @Test
    void aFigureIsPaintedWhereItStandsWithNorthAtTheTop() throws IOException {
        BufferedImage image = decoded(SwordMap.draw(Moments.setUp("bastion"), List.of(), Focus.WHOLE_TABLE, List.of()));
        // 39.3 pixels an inch from 44,104. Just inside its rim, a token is clear of its picture.
        assertThat(image.getRGB(44 + 157 - 22, 104 + 787))
                .isEqualTo(SideStyle.BLUE.colour().getRGB());
        assertThat(image.getRGB(44 + 787 - 22, 104 + 157))
                .isEqualTo(SideStyle.RED.colour().getRGB());
    }

    @ParameterizedTest
    @ValueSource(strings = {"duel", "tavern", "quay", "bastion"})
    void everyLookInAScenarioHasItsOwnDrawing(String scenario) {
        Layout table =
                ((MeasuredArena) Moments.setUp(scenario).ground()).table().layout();
        assertThat(Stream.concat(
                                Stream.of(table.look()),
                                table.terrain().stream().map(Piece::look))
                        .filter(Objects::nonNull))
                .allMatch(look -> TerrainStyle.named(look).isPresent());
    }

    @ParameterizedTest
    @CsvSource({"24, 24", "240, 240", "240, 6", "6, 240", "30.5, 17.3"})
    void oddNamesAndTablesStayWithinEveryLimit(double width, double depth) throws IOException {
        Fight fight = workingTable(width, depth);
        for (Focus focus : List.of(Focus.WHOLE_TABLE, Focus.on(new Point(-5, 2)))) {
            Picture picture = SwordMap.draw(fight, List.of(new Event() {}), focus, List.of());
            assertThat(decoded(picture).getHeight()).isLessThan(1300);
            assertThat(picture.altText()).hasSizeLessThanOrEqualTo(1024).contains("A1 ");
            assertThat(picture.plan().text()).hasSizeLessThanOrEqualTo(1800).doesNotContain("`", "\u202E");
            assertThat(UTF_8.newEncoder().canEncode(picture.plan().text() + picture.altText()))
                    .isTrue();
        }
    }

    @Test
    void letteringLeavesOutWhatTheFaceLacksAndShortensTheRest() {
        Headless.prepare();
        MapFont face = MapFont.BOLD.sized(20);
        assertThat(face.fit("李 Zoë 🐉", 200)).isEqualTo("Zoë");
        String fitted = face.fit("Armand Jean du Plessis de Richelieu", 120);
        assertThat(fitted).startsWith("Armand").endsWith("…");
        assertThat(face.width(fitted)).isLessThanOrEqualTo(120);
    }

    @Test
    void threadsDrawTheSamePicture() {
        Fight fight = Moments.setUp("quay");
        Supplier<byte[]> draw =
                () -> SwordMap.draw(fight, List.of(), Focus.ACTION, List.of()).png();
        CompletableFuture<byte[]> other = CompletableFuture.supplyAsync(draw);
        assertThat(draw.get()).isEqualTo(other.join());
    }

    static Fight workingTable(double width, double depth) {
        List<Piece> pieces = List.of(
                new Piece(Piece.Kind.AREA, ODD, "lava", new Shape.Rect(-9, -9, 4, 4), null, null),
                new Piece(Piece.Kind.OBSTACLE, "🐉", "anvil", new Shape.Circle(5.5, 5.5, 0.01), null, null));
        List<SwordScenario.Force> sides = new ArrayList<>();
        for (int side = 0; side < 2; side++) {
            List<SwordScenario.Figure> figures = new ArrayList<>();
            for (int i = 0; i < 10; i++) {
                Point at = new Point(0.6 + i % 5 * 1.01, 0.6 + (side * 2 + (i < 5 ? 0 : 1)) * 1.01);
                figures.add(new SwordScenario.Figure(side + i == 0 ? "🐉" : ODD + i, -1, at));
            }
            sides.add(new SwordScenario.Force(
                    ODD + side, side == 0 ? "A" : "B", new Objective.Hold(ODD, 2), null, figures));
        }
        Terrain table = new Terrain(new Layout(new Inches(width), new Inches(depth), List.of(), "moon", pieces));
        return Moments.setUp(new SwordScenario("swordplay", ODD, "", null, Map.of(), table, sides));
    }

    public static BufferedImage decoded(Picture picture) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(picture.png()));
    }
}
