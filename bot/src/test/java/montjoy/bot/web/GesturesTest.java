package montjoy.bot.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import montjoy.bot.club.ClubNight;
import montjoy.bot.club.Page;
import montjoy.engine.geometry.Point;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a finger does, the answer is a sketch, and any order that it offers is accepted. */
class GesturesTest extends ClubNight {
    private static final int GESTURES = Integer.getInteger("gestures", 24);

    @ParameterizedTest
    @ValueSource(strings = {"tavern", "bastion pace:strict", "quay pace:postal", "skirmish", "raid pace:postal"})
    void everyOrderOnOfferIsAccepted(String scenario) {
        club.packed().withWebTable().start("scenario:" + scenario);
        Map<String, Page> pages =
                Map.of("Ann", club.page("/table"), "Bob", club.as("Bob").page("/table"));
        Random random = new Random(scenario.hashCode());
        int given = 0;

        for (int made = 0; made < GESTURES && !club.game().over(); made++) {
            club.skip(Duration.ofSeconds(1));
            Page page = pages.get(club.game().awaited().get(0).name());
            JsonNode view = page.view();
            JsonNode position = view.get("position");
            List<JsonNode> active = position.get("units")
                    .valueStream()
                    .filter(it -> it.get("active").asBoolean())
                    .toList();
            if (active.isEmpty() || (position.hasNonNull("ready") && random.nextInt(4) == 0)) {
                page.confirm(position);
                continue;
            }
            String figure = any(active, random).at("/figures/0").asText();
            Point from = Page.place(view, figure, false);
            Point at = new Point(from.x() + random.nextGaussian() * 6, from.y() + random.nextGaussian() * 6);
            String target = any(view.at("/scene/figures").valueStream().toList(), random)
                    .get("id")
                    .asText();
            JsonNode sketch = switch (random.nextInt(6)) {
                case 0 -> page.ask("inspect", Map.of("figure", figure)).json();
                case 1 -> page.preview(random.nextBoolean() ? "turn" : "widen", figure, at, null);
                case 2, 3 -> page.preview("move", figure, at, target);
                default -> page.preview("move", figure, at, null);
            };
            List<JsonNode> offered = Stream.concat(
                            sketch.get("actions").valueStream(),
                            sketch.get("more").valueStream())
                    .toList();
            if (!offered.isEmpty()) {
                JsonNode action = any(offered, random);
                JsonNode done = page.act("order", action.get("code").asText()).json();
                assertThat(done.get("ok").asBoolean())
                        .as("%s: %s", action, done)
                        .isTrue();
                given++;
            }
        }

        assertThat(given).isGreaterThan(5);
    }

    private static JsonNode any(List<JsonNode> some, Random random) {
        return some.get(random.nextInt(some.size()));
    }
}
