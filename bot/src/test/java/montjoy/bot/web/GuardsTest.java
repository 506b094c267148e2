package montjoy.bot.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import montjoy.bot.chat.Upload;
import montjoy.bot.club.ClubNight;
import montjoy.bot.club.Page;
import montjoy.bot.session.Game;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GuardsTest extends ClubNight {
    private Page page;

    @BeforeEach
    void sitDown() {
        club.withWebTable().start(TAVERN);
        page = club.as("Bob").page("/table");
    }

    @Test
    void onlyThePagesOwnFilesAreServedAndUnderAStrictPolicy() {
        assertThat(page.get("").headers().get("content-security-policy"))
                .singleElement()
                .asString()
                .startsWith("default-src 'none'")
                .doesNotContain("unsafe", "*");
        assertThat(List.of("..%2Flogback.xml", "page/..%2F..%2Flogback.xml", "logback.xml", "page/", "api/view"))
                .allSatisfy(path -> assertThat(page.get(path).status()).isIn(400, 404));
    }

    @Test
    void anotherSitesNameOrPageIsRefused() {
        assertThat(page.ask("view", Map.of(), "Host", "stranger.example").status())
                .isEqualTo(421);
        assertThat(page.ask("view", Map.of(), "Origin", "https://stranger.example")
                        .status())
                .isEqualTo(403);
        assertThat(page.ask("view", Map.of(), "Origin", "null").status()).isEqualTo(403);
        assertThat(page.ask("view", Map.of(), "Origin", page.site().replaceFirst("/$", ""))
                        .status())
                .isEqualTo(200);
    }

    @Test
    void behindAProxyThePublicAddressIsKnown() {
        WebAddress address = new WebAddress(WebAddress.LOOPBACK, 1415, URI.create("https://club.example/table"));

        assertThat(address.base(1415)).isEqualTo("https://club.example/table/");
        assertThat(address.knowsHost("club.example")).isTrue();
        assertThat(address.knowsHost("club.example.stranger.example")).isFalse();
        assertThat(address.knowsOrigin("https://club.example", "127.0.0.1:1415"))
                .isTrue();
    }

    @Test
    void aBadRequestIsRefusedAndChangesNothing() {
        Game before = club.game();
        Page editor = club.page("/table edit:true");
        String stamp = page.view().get("stamp").asText();
        List<String> bodies = List.of(
                "",
                "null",
                "[]",
                "{",
                "{\"from\":\"x\"}",
                "{\"figure\":\"nobody\"}",
                "{\"gesture\":{}}",
                "{\"gesture\":{\"kind\":\"move\",\"figure\":\"G2\"}}",
                "{\"gesture\":{\"kind\":\"move\",\"figure\":\"G2\",\"at\":[1e999,0]}}",
                "{\"gesture\":{\"kind\":\"turn\",\"figure\":\"G2\",\"at\":[-1e15,1e15],\"target\":\"X9\"}}",
                "{\"deed\":{},\"stamp\":\"" + stamp + "\"}",
                "{\"deed\":{\"kind\":\"order\",\"text\":\"\\u0000\"},\"stamp\":\"" + stamp + "\"}",
                "{\"draft\":\"{\",\"side\":7,\"seating\":\"both\"}",
                "{\"file\":\"!\"}",
                "{\"scenario\":\"../duel\",\"trial\":{\"wins\":[]}}");

        for (String route : club.webRoutes()) {
            for (String body : bodies) {
                club.skip(Duration.ofMinutes(1));
                assertThat(page.post(route, body).status())
                        .as("%s %s", route, body)
                        .isLessThan(500);
                assertThat(editor.post(route, body).status())
                        .as("%s %s", route, body)
                        .isLessThan(500);
            }
        }
        assertThat(club.game()).isEqualTo(before);
    }

    @Test
    void sizeAndRateAreLimited() {
        assertThat(page.post("view", " ".repeat(2 * Upload.MEBIBYTE)).status()).isEqualTo(413);
        assertThat(page.act("typed", "hold ".repeat(5000)).status()).isEqualTo(422);
        assertThat(Stream.generate(() -> page.ask("details", Map.of("from", 0)).status())
                        .limit(70))
                .startsWith(200)
                .endsWith(429);
    }
}
