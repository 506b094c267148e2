package montjoy.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.utils.TimeUtil;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.java_websocket.WebSocket;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.server.WebSocketServer;

/** The least of Discord that a bot needs, made to cost as little as it can. It keeps nothing that has been answered. */
final class Loopback extends WebSocketServer {
    private static final Pattern TOKEN = Pattern.compile("/(t\\d+)");

    private final HttpServer rest;
    private final Map<String, Sent> open = new ConcurrentHashMap<>();
    private final AtomicLong sequence = new AtomicLong();
    private final CompletableFuture<Boolean> listening = new CompletableFuture<>();
    final CompletableFuture<WebSocket> loggedIn = new CompletableFuture<>();

    Loopback() throws IOException {
        super(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1);
        System.setProperty("sun.net.httpserver.nodelay", "true");
        rest = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1000);
        rest.createContext("/", this::serve);
        rest.start();
        setTcpNoDelay(true);
        start();
        listening.join();
    }

    Map<String, String> settings() {
        return Map.of(
                "DISCORD_TOKEN", "a.b.c",
                "DISCORD_API_URL", "http://127.0.0.1:" + rest.getAddress().getPort() + "/",
                "DISCORD_GATEWAY_URL", "ws://127.0.0.1:" + getPort() + "/");
    }

    Sent slash(int game, int seat, String command, String options, boolean withMap) {
        String data = "{\"id\":\"1\",\"type\":1,\"name\":\"" + command + "\",\"options\":[" + options + "]}";
        return send(game, seat, 2, data, withMap);
    }

    Sent press(int game, int seat, String control, boolean withMap) {
        String data = "{\"component_type\":2,\"custom_id\":\"" + control + "\"},\"message\":" + Payload.message(game);
        return send(game, seat, 3, data, withMap);
    }

    void shutDown() throws InterruptedException {
        rest.stop(0);
        stop(100);
    }

    @Override
    public void onStart() {
        listening.complete(true);
    }

    @Override
    public void onOpen(WebSocket socket, ClientHandshake handshake) {
        socket.send("{\"op\":10,\"d\":{\"heartbeat_interval\":45000}}");
    }

    @Override
    public void onMessage(WebSocket socket, String text) {
        int op = DataObject.fromJson(text).getInt("op");
        if (op == 1) {
            socket.send("{\"op\":11}");
        } else if (op == 2) {
            dispatch(socket, "READY", Payload.ready("ws://127.0.0.1:" + getPort() + "/"));
            IntStream.range(0, Club.SERVERS).forEach(game -> dispatch(socket, "GUILD_CREATE", Payload.server(game)));
            loggedIn.complete(socket);
        }
    }

    @Override
    public void onClose(WebSocket socket, int code, String reason, boolean remote) {}

    @Override
    public void onError(WebSocket socket, Exception failure) {
        listening.completeExceptionally(failure);
    }

    private Sent send(int game, int seat, int type, String data, boolean withMap) {
        WebSocket socket = loggedIn.join();
        long id = TimeUtil.getDiscordTimestamp(System.currentTimeMillis()) + sequence.incrementAndGet() % (1 << 22);
        Sent sent = new Sent(withMap);
        open.put("t" + id, sent);
        dispatch(socket, "INTERACTION_CREATE", Payload.interaction(id, type, game, Club.player(game, seat), data));
        return sent;
    }

    private void dispatch(WebSocket socket, String event, String data) {
        socket.send("{\"op\":0,\"t\":\"" + event + "\",\"s\":" + sequence.get() + ",\"d\":" + data + "}");
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            String body = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.ISO_8859_1);
            Matcher token = TOKEN.matcher(path);
            String answer = Payload.answer(path);
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, answer.length());
            exchange.getResponseBody().write(answer.getBytes(UTF_8));
            if (token.find()) {
                open.computeIfPresent(token.group(1), (key, sent) -> sent.hear(body) ? null : sent);
            }
        }
    }
}
