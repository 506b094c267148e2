package montjoy.bot.club;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import montjoy.engine.geometry.Point;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;

/** A link to the web table, asked over HTTP as the page would ask. An owner's link also names its {@code game}. */
public record Page(String link, String game) {
    public static final int MOST_DEEDS = 500;

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final OkHttpClient HTTP =
            new OkHttpClient.Builder().readTimeout(Duration.ofMinutes(1)).build();

    public record Got(int status, String text, Map<String, List<String>> headers) {
        public JsonNode json() {
            assertThat(status).as(text).isEqualTo(200);
            try {
                return JSON.readTree(text);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public String toString() {
            return status + " " + text;
        }
    }

    public Page(String link) {
        this(link, null);
    }

    public Page at(String otherGame) {
        return new Page(link, otherGame);
    }

    public String site() {
        return link.substring(0, link.indexOf('#'));
    }

    public String token() {
        return link.substring(link.indexOf('#') + 1);
    }

    /** Headers are given as a name and then its value. */
    public Got ask(String route, Map<String, ?> body, String... headers) {
        ObjectNode json = JSON.valueToTree(body);
        return post(route, (game == null ? json : json.put("game", game)).toString(), headers);
    }

    public Got post(String route, String body, String... headers) {
        return send(new Request.Builder()
                .url(site() + "api/" + route)
                .headers(okhttp3.Headers.of(headers))
                .header("Authorization", "Bearer " + token())
                .post(RequestBody.create(body.getBytes(UTF_8))));
    }

    public Got get(String file) {
        return send(new Request.Builder().url(site() + file));
    }

    public int status() {
        return ask("view", Map.of()).status();
    }

    public JsonNode view() {
        return ask("view", Map.of()).json().get("view");
    }

    /** Waits, as an open page does, for the view to differ from the present one. */
    public CompletableFuture<Got> nextView() {
        JsonNode tag = ask("view", Map.of()).json().get("tag");
        return CompletableFuture.supplyAsync(() -> ask("view", Map.of("tag", tag)), work -> new Thread(work).start());
    }

    public JsonNode preview(String kind, String figure, Point at, String target) {
        Map<String, Object> gesture =
                new HashMap<>(Map.of("kind", kind, "figure", figure, "at", List.of(at.x(), at.y())));
        gesture.put("target", target);
        return ask("preview", Map.of("gesture", gesture)).json();
    }

    public Got act(String kind, String text) {
        return act(Map.of("kind", kind, "text", text), view());
    }

    public Got act(Map<String, ?> deed, JsonNode view) {
        return ask("act", Map.of("deed", deed, "stamp", view.get("stamp")));
    }

    /** Gives a preview's first order, which must be accepted. */
    public void confirm(JsonNode preview) {
        JsonNode done = act("order", preview.at("/actions/0/code").asText()).json();
        assertThat(done.get("ok").asBoolean()).as("%s: %s", preview, done).isTrue();
    }

    /** Where a figure will stand if it has a ghost and {@code ghost} is asked for, and otherwise where it stands. */
    public static Point place(JsonNode view, String figure, boolean ghost) {
        JsonNode at = figure(view, figure).path("at");
        for (JsonNode mark : view.at("/position/marks")) {
            if ((ghost || !at.isArray())
                    && mark.get("style").asText().equals("ghost")
                    && mark.get("figure").asText().equals(figure)) {
                at = mark.at("/points/0");
            }
        }
        return point(at);
    }

    public static JsonNode figure(JsonNode view, String id) {
        return view.at("/scene/figures")
                .valueStream()
                .filter(it -> it.get("id").asText().equals(id))
                .findFirst()
                .orElseThrow();
    }

    public static Point point(JsonNode pair) {
        return new Point(pair.get(0).asDouble(), pair.get(1).asDouble());
    }

    private static Got send(Request.Builder request) {
        try (Response response = HTTP.newCall(request.build()).execute()) {
            return new Got(
                    response.code(),
                    response.body().string(),
                    response.headers().toMultimap());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
