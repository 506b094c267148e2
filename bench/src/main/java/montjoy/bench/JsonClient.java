package montjoy.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Posts JSON to a server on loopback, and reads its answer. */
record JsonClient(String base, String token) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** For the routes of a link to the web table. */
    static JsonClient of(String link) {
        int hash = link.indexOf('#');
        return new JsonClient(link.substring(0, hash) + "api/", link.substring(hash + 1));
    }

    JsonNode post(String route, Map<String, ?> body) {
        try {
            return JSON.readTree(
                    send(route, body, HttpResponse.BodyHandlers.ofByteArray()).join());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    <T> CompletableFuture<T> send(String route, Map<String, ?> body, HttpResponse.BodyHandler<T> reader) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(base + route))
                .header("Authorization", "Bearer " + token)
                .POST(HttpRequest.BodyPublishers.ofString(JSON.valueToTree(body).toString()))
                .build();
        return HTTP.sendAsync(request, reader).thenApply(answer -> {
            if (answer.statusCode() != 200) {
                throw new IllegalStateException(route + " answered " + answer.statusCode());
            }
            return answer.body();
        });
    }
}
