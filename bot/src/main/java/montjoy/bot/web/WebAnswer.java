package montjoy.bot.web;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.javalin.http.Context;
import java.io.UncheckedIOException;
import montjoy.engine.dice.Sha256;
import montjoy.engine.json.Json;

/** A route's answer, as JSON that is ready to send. Many watchers can share one. */
final class WebAnswer {
    static final ObjectMapper JSON = Json.mapper();

    private final int status;
    private final byte[] body;

    WebAnswer(int status, byte[] body) {
        this.status = status;
        this.body = body;
    }

    static WebAnswer of(Object value) {
        return new WebAnswer(200, bytes(value));
    }

    static byte[] bytes(Object value) {
        try {
            return JSON.writeValueAsBytes(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String hash(Object value) {
        return Sha256.hex(bytes(value)).substring(0, 24);
    }

    int size() {
        return body.length;
    }

    void sendTo(Context context) {
        context.status(status)
                .header("Cache-Control", "no-store")
                .contentType("application/json")
                .result(body);
    }
}
