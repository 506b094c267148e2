package montjoy.bot.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Random;
import montjoy.bot.Montjoy;
import montjoy.bot.club.Club;
import montjoy.bot.club.Page;
import montjoy.bot.club.Phone;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.hosting.RateLimit;
import montjoy.bot.store.FileStore;
import montjoy.engine.geometry.Point;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** {@code montjoy web}, as its owner uses it on a phone. */
class BrowserTest {
    private static final String HOSTILE = "<img src=x onerror=alert(1)>";

    @TempDir
    static Path home;

    private static Phone phone;
    private static Montjoy montjoy;
    private static Page owner;

    @BeforeAll
    static void open() {
        phone = new Phone(home);
        owner = new Page(serve(0));
    }

    @AfterAll
    static void close() {
        if (phone != null) {
            phone.close();
            montjoy.close();
        }
    }

    @BeforeEach
    void goHome() {

        phone.open(owner.link());
    }

    @AfterEach
    void nothingWentWrong() {
        phone.assertSound();
    }

    @Test
    void aWholeBattleIsPlayedByTouch() {
        Page game = play("Agincourt\nEnglish");
        Point pikes = middle(game.view(), "Pikes", 0);
        Point back = new Point(pikes.x(), pikes.y() - 2);
        assertThat(phone.drag(pikes, back)).isEqualTo("Deploy here");
        ready(game);
        assertThat(middle(game.view(), "Pikes", 0).distanceTo(back)).isLessThan(0.8);

        phone.countGestures();
        JsonNode view = game.view();
        Point enemy = middle(view, "Men-at-arms", 1);
        for (String bows : List.of("Longbows", "Welsh bows")) {
            assertThat(phone.drag(middle(view, bows, 0), enemy)).contains("Shoot", "%");
        }
        for (String group : List.of("Knights", "Men-at-arms", "Pikes")) {
            Point from = middle(view, group, 0);
            assertThat(phone.drag(from, new Point(from.x(), from.y() + 2.5))).contains("inches");
        }
        assertThat(game.view().at("/position/marks").findValuesAsText("style")).contains("shot", "path", "ghost");
        phone.animate(true);
        phone.run(
                "new MutationObserver(it => window.told ||= it[0].target.innerText).observe(document.querySelector('.caption'), {childList: true})");
        ready(game);
        phone.animate(false);
        assertThat(phone.countGestures()).as("for five groups").isLessThanOrEqualTo(10);
        assertThat(phone.run("return window.told")).asString().contains("dice");

        while (!phone.shows("[data-stage=over]")) {
            ready(game);
        }
        assertThat(phone.text(".asked")).contains("win", "Save the battle report");
        phone.press("Step back");
        phone.awaitText(".asked", "Looking back");
    }

    @Test
    void aScenarioIsBuiltTriedDownloadedAndPlayed() throws IOException {
        phone.press("A blank table for swordsmen");
        phone.await(".editor[aria-busy=false] canvas[data-view]");
        phone.press("+ Wall");
        Point wall = new Point(12, 12);
        phone.drag(wall, new Point(12, 15));
        phone.fill("Name", "garden wall");
        phone.press("Forces");
        phone.press("+ Add to the Blues");
        phone.fill("Name", HOSTILE);
        phone.press("+ Add to the Reds");

        phone.drag(new Point(12, 18), new Point(12, 15));
        assertThat(phone.text("[data-place='/sides/1/figures/0'] .mistake")).contains("garden wall");
        phone.drag(new Point(12, 15), new Point(12, 9));
        assertThat(phone.text(".mistake")).isEmpty();

        phone.reload();
        phone.press("Play");
        phone.press("Is it fair?");
        phone.awaitText(".trial", "In 100 games");
        phone.press("Download");
        Path file = home.resolve("an-affair-of-honour.json");
        phone.until("download", () -> Files.exists(file));
        try (Club club = new Club(home.resolve("club"), 1)) {
            club.start("file:" + file);
            assertThat(club.ok("/map text:true").text()).contains("garden wall", "Swordsman");
        }

        phone.press("Play");
        phone.press("To the table");
        while (!phone.shows("[data-stage=over]")) {
            phone.press(phone.text(".card button").contains("Attack") ? "Attack" : "Auto");
        }
        assertThat(phone.text(".story")).contains(HOSTILE);
        assertThat(phone.shows("img")).isFalse();
    }

    @Test
    void theKeyboardMovesAFigureAndTwoFingersZoom() {
        Page game = play("Brawl");
        String up = game.view().at("/position/up").asText();
        Point from = Page.place(game.view(), up, false);
        phone.until("focus on the map", () -> {
            phone.keys(Keys.TAB);
            return phone.shows("canvas:focus");
        });
        phone.keys(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ENTER);
        phone.awaitText(".main-button", "Move here");
        phone.until("focus on the order", () -> {
            phone.keys(Keys.TAB);
            return phone.shows(".main-button :focus");
        });
        phone.keys(Keys.ENTER);
        phone.settle();
        assertThat(Page.place(game.view(), up, false).distanceTo(new Point(from.x() + 1, from.y())))
                .isLessThan(0.1);

        phone.press("Ruler");
        double scale = phone.scale();
        phone.pinch();
        assertThat(phone.scale()).isCloseTo(2 * scale, within(0.5));
        assertThat(phone.drag(new Point(10, 10), new Point(13, 14))).isEqualTo("5.0\"");
    }

    @Test
    void aFriendsPageSaysWhenMontjoyIsAwayAndThenPlaysOn() {
        String channel = owner.ask("start", Map.of("scenario", "agincourt", "seating", "friend", "side", 0))
                .json()
                .get("game")
                .asText();
        Page game = owner.at(channel);
        phone.open(game.ask("invite", Map.of("side", 1)).json().get("link").asText());
        phone.press("Ready");
        assertThat(phone.run("return location.hash")).isEqualTo("");

        montjoy.close();
        phone.awaitText("#warning", "Your game is saved");
        serve(URI.create(owner.site()).getPort());
        game.act("typed", "ready");

        phone.awaitText(".asked", "Turn 1");
        assertThat(phone.text("#warning")).isEmpty();
        assertThat(phone.complaints()).allMatch(it -> it.contains("Failed to load resource"));
    }

    private static String serve(int port) {
        montjoy = new Montjoy(
                FileStore.open(home.resolve("data"), Montjoy.RULE_SETS), new ConfigFiles(null), new Random(1));
        return montjoy.serveAlone(
                new WebAddress(WebAddress.LOOPBACK, port, null),
                new RateLimit(Page.MOST_DEEDS, InstantSource.system()));
    }

    private static Page play(String scenario) {
        phone.press(scenario);
        phone.press("Play");
        phone.await("[data-stage=play] canvas[data-view]");
        assertThat(phone.text("dialog")).contains("You play the", "win");
        phone.press("To the table");
        phone.settle();
        return owner.at((String) phone.run("return history.state.game"));
    }

    private static void ready(Page game) {
        int decision = game.view().get("decision").asInt();
        phone.press("Ready");
        phone.await(".table:not([data-decision='" + decision + "']), [data-stage=over]");
        phone.settle();
    }

    private static Point middle(JsonNode view, String group, int side) {
        List<String> figures = view.at("/scene/figures")
                .valueStream()
                .filter(it -> it.get("side").asInt() == side
                        && it.path("group").asText().equals(group))
                .map(it -> it.get("id").asText())
                .toList();
        return Page.place(view, figures.get(figures.size() / 4), false);
    }
}
