package montjoy.bot.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import montjoy.bot.Montjoy;
import montjoy.bot.club.ClubNight;
import montjoy.bot.club.Programs;
import montjoy.bot.store.FileStore;
import org.junit.jupiter.api.Test;

class GameReportTest extends ClubNight {
    private static final String HOSTILE = "</script><img src=x onerror=alert(1)>**";

    /** Opens the report in a frame as wide as a phone, works its controls, and writes down what it sees. */
    private static final String PHONE = """
            <iframe src="report.html" width="360" height="700"></iframe><pre></pre>
            <script>onload = () => {
              const page = frames[0].document, $ = id => page.getElementById(id), seen = [];
              const places = () => $('map').toDataURL();
              const look = () => seen.push($('turn').textContent);
              const first = places();
              look(); $('on').click(); look();
              seen.push('moved ' + (places() !== first), 'story ' + $('story').textContent.includes('Initiative'));
              $('back').click(); look(); $('play').click();
              setTimeout(() => {
                look();
                seen.push($('play').textContent, $('map').ariaLabel.match(/of \\d+ figures/), 'images ' + page.images.length,
                  'fits ' + (page.documentElement.scrollWidth <= 360), 'lines ' + page.querySelectorAll('#losses polyline').length,
                  'luck ' + $('luck').textContent.includes('Pips in exchanges'), 'named ' + $('forces').textContent.includes('<img src=x onerror'));
                document.querySelector('pre').textContent = seen.join('|');
              }, 9000);
            };</script>
            """;

    @Test
    void itPlaysThroughOnAPhoneAndKeepsTextAsText() throws Exception {
        String browser = Programs.find("chromium", "chromium-browser", "google-chrome");
        club.ok(
                "/game new scenario:tavern turns:3",
                "as " + HOSTILE,
                "/game join",
                "/army add " + HOSTILE.substring(9) + ", superb",
                "as Bob",
                "/game join",
                "/game start");
        Files.write(
                home.resolve("report.html"), club.playOut().file("report.html").bytes());
        List<String> command = new ArrayList<>(List.of(
                browser,
                "--allow-file-access-from-files",
                "--user-data-dir=" + home.resolve("browser"),
                "--virtual-time-budget=20000",
                "--dump-dom"));
        command.addAll(Programs.HEADLESS);
        command.add(Files.writeString(home.resolve("phone.html"), PHONE).toUri().toString());
        assertThat(Programs.run(home, "", command).output())
                .contains("<pre>At the start|Turn 1|moved true|story true|At the start|Turn "
                        + club.game().state().turn()
                        + "|Play|of 7 figures|images 0|fits true|lines 2|luck true|named true</pre>");
    }

    @Test
    void itFetchesNothingAndLeavesOutWhatWasUndone() {
        club.start(TAVERN);
        club.ok("as Bob", "/order bicarat move 1 s", "/game undo", "/order bicarat move 1 n");
        assertThat(new String(club.ok("/game report").file("report.html").bytes(), UTF_8))
                .contains("Bicarat moves north.", "default-src 'none'")
                .doesNotContain(
                        "Bicarat moves south",
                        "http:",
                        "https:",
                        " src=",
                        "href",
                        club.game().dice().secret().hex());
    }

    @Test
    void aLongGameIsThinnedToFit() throws IOException {
        club.start("scenario:skirmish pace:postal turns:6");
        club.playOut();
        TurnHistory turnHistory = new TurnHistory(new FileStore(club.data(), Montjoy.RULE_SETS)
                .history(
                        club.caller().channel(),
                        club.game().id(),
                        1,
                        club.game().revision())
                .entries());
        byte[] whole = GameReport.of(
                        club.game(), Montjoy.RULE_SETS.adapt(club.game().state()), turnHistory)
                .bytes();
        byte[] thin = GameReport.of(
                        club.game(), Montjoy.RULE_SETS.adapt(club.game().state()), turnHistory, whole.length - 1)
                .bytes();
        assertThat(thin.length).isLessThan(whole.length);
        assertThat(data(thin).findValuesAsText("number"))
                .startsWith("0", "2")
                .endsWith(String.valueOf(club.game().state().turn()));
        assertThat(data(whole)
                        .get("turns")
                        .valueStream()
                        .map(turn ->
                                turn.at("/lost/0").asInt() + turn.at("/lost/1").asInt()))
                .isSorted()
                .last()
                .matches(lost -> lost > 0);
    }

    @Test
    void luckIsWhatWasThrownAgainstWhatChanceGives() throws IOException {
        club.start("scenario:skirmish table:own");
        club.ok("/order next; 3 longbows shoot 3 crossbows at 5 rolled 6 6 6 1 2 3 4 4 1");
        JsonNode sides =
                data(club.ok("/game report").file("report.html").bytes()).get("sides");
        assertThat(sides.at("/0/luck/0").toString())
                .startsWith("{\"what\":\"Hits by shooting\",\"dice\":6,\"got\":3.0,\"expected\":");
        assertThat(sides.at("/0/luck/0/expected").asDouble()).isCloseTo(1, within(1e-9));
        assertThat(sides.at("/1/luck/0").toString())
                .startsWith("{\"what\":\"Saves passed\",\"dice\":3,\"got\":2.0,\"expected\":1.5");
        assertThat(club.ok("/me stats").result()).containsEntry("faces", List.of(1L, 1L, 1L, 0L, 0L, 3L));
    }

    private static JsonNode data(byte[] page) throws IOException {
        String text = new String(page, UTF_8);
        return new ObjectMapper()
                .readTree(text.substring(text.lastIndexOf("json\">") + 6, text.lastIndexOf("</script>")));
    }
}
