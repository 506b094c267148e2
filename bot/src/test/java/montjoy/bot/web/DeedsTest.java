package montjoy.bot.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import montjoy.bot.club.ClubNight;
import montjoy.bot.club.Page;
import montjoy.bot.session.Game;
import montjoy.engine.geometry.Point;
import org.junit.jupiter.api.Test;

class DeedsTest extends ClubNight {
    @Test
    void thePageAndTheChannelEachShowWhatTheOtherDid() {
        club.withWebTable().start(TAVERN);
        Page bob = club.as("Bob").page("/table");
        bob.act("typed", "bicarat move 1 n");
        assertThat(club.fromTheWeb().text()).contains("Bicarat moves north");

        CompletableFuture<Page.Got> next = club.as("Eve").page("/table").nextView();
        club.as("Bob").ok("/order guard 1 move 1 n");
        assertThat(next.join().json().at("/view/latest/story").toString()).contains("Guard 1");
    }

    @Test
    void aDoubledOrStaleOrderActsAtMostOnce() {
        club.withWebTable().start(TAVERN_BY_SIDES);
        Page ann = club.page("/table");
        JsonNode view = ann.view();
        Map<String, String> deed = Map.of("kind", "typed", "text", "move 1 n");
        Map<String, String> auto = Map.of("kind", "typed", "text", "auto");

        List<CompletableFuture<Page.Got>> doubled = Stream.generate(
                        () -> CompletableFuture.supplyAsync(() -> ann.act(auto, view)))
                .limit(4)
                .toList();

        assertThat(doubled).map(it -> it.join().json().get("ok").asBoolean()).containsOnlyOnce(true);
        Game after = club.game();
        assertThat(ann.act(deed, view).text()).contains("The table had changed");
        assertThat(club.game()).isEqualTo(after);
    }

    @Test
    void onlyTheHostCorrectsAFigure() {
        club.withWebTable().start(TAVERN);
        Page ann = club.page("/table");
        Page bob = club.as("Bob").page("/table");
        Map<String, Object> deed = Map.of("kind", "correct", "text", "M1", "to", List.of(12, 6));

        assertThat(bob.act(deed, bob.view()).json().get("ok").asBoolean()).isFalse();
        assertThat(ann.act(deed, ann.view()).json().get("ok").asBoolean()).isTrue();
        assertThat(Page.place(bob.view(), "M1", false)).isEqualTo(new Point(12, 6));
        assertThat(club.fromTheWeb().text()).contains("Athos");
    }

    @Test
    void aPushGoesTheWayThatItIsDragged() {
        club.withWebTable().start("scenario:duel pace:strict");
        Map<String, Page> pages =
                Map.of("Ann", club.page("/table"), "Bob", club.as("Bob").page("/table"));
        Page page = pages.get(club.game().awaited().get(0).name());
        while (!page.view().at("/position/hint").asText().contains("push")) {
            JsonNode position = page.view().get("position");
            page.confirm(
                    position.hasNonNull("up")
                            ? page.ask("inspect", Map.of("figure", position.get("up")))
                                    .json()
                            : position);
            page = pages.get(club.game().awaited().get(0).name());
        }
        String loser = page.view().at("/position/up").asText();
        Point from = Page.place(page.view(), loser, false);
        JsonNode north = page.preview("move", loser, new Point(from.x(), from.y() + 9), null);
        JsonNode south = page.preview("move", loser, new Point(from.x(), from.y() - 9), null);

        page.confirm(north);

        assertThat(Page.place(page.view(), loser, false)).isEqualTo(ghost(north));
        assertThat(ghost(north).y()).isGreaterThan(ghost(south).y());
    }

    @Test
    void aGroupEndsWhereItsGhostStoodAsItWasMovedTurnedAndWidened() {
        club.withWebTable().start("scenario:agincourt");
        Page ann = club.page("/table");
        club.ok("/order ready", "as Bob", "/order ready");
        JsonNode unit = ann.view().at("/position/units/0");
        String first = unit.at("/figures/0").asText();
        Point from = Page.place(ann.view(), first, false);
        ann.confirm(ann.preview("move", first, new Point(from.x() + 2, from.y() - 1), null));
        ann.confirm(ann.preview("turn", first, new Point(from.x() + 500, from.y() + 500), null));
        Point end = Page.point(ann.view().at("/position/units/0/handles/1/at"));
        ann.confirm(ann.preview("widen", first, new Point(end.x() - 1, end.y() + 1), null));
        JsonNode planned = ann.view();

        club.ok("/order ready", "as Ann", "/order ready");

        JsonNode moved = ann.view();
        assertThat(Page.place(moved, first, false)).isNotEqualTo(from);
        assertThat(Page.figure(moved, first).get("facing").asDouble()).isCloseTo(45, within(3.0));
        assertThat(unit.get("figures"))
                .allSatisfy(id -> assertThat(Page.place(moved, id.asText(), false)
                                .distanceTo(Page.place(planned, id.asText(), true)))
                        .isLessThan(0.05));
    }

    @Test
    void aTapOnALandmarkThatCannotBeStoodOnGoesUpToIt() {
        club.withWebTable().start("scenario:duel");
        Page page = club.asAwaited().page("/table");
        JsonNode view = page.view();
        JsonNode well = view.at("/scene/table/terrain")
                .valueStream()
                .filter(it -> it.path("look").asText().equals("well"))
                .findFirst()
                .orElseThrow();

        JsonNode sketch =
                page.preview("move", view.at("/position/up").asText(), Page.point(well.at("/shape/circle")), null);

        assertThat(sketch.at("/actions/0/label").asText()).isEqualTo("Go to the well");
    }

    @Test
    void bowsSentIntoRangeDoNotFallBackLaterAndTheirOrdersCanBeCancelled() {
        club.packed().withWebTable().start("scenario:agincourt");
        Page ann = club.page("/table");
        club.ok("/order ready", "as Bob", "/order ready");
        JsonNode untouched = ann.view().at("/position/units/0");

        ann.confirm(ann.preview("move", "E1", new Point(0, 0), "F1"));
        assertThat(ann.view().at("/position/units/0/note").asText())
                .contains("Knights")
                .doesNotContain("keep");
        ann.confirm(ann.ask("inspect", Map.of("figure", "E1")).json());

        assertThat(ann.view().at("/position/units/0")).isEqualTo(untouched);
    }

    private static Point ghost(JsonNode preview) {
        return preview.get("marks")
                .valueStream()
                .filter(it -> it.get("style").asText().equals("ghost"))
                .map(it -> Page.point(it.at("/points/0")))
                .findFirst()
                .orElseThrow();
    }
}
