package montjoy.bot.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mockwebserver3.Dispatcher;
import mockwebserver3.MockResponse;
import mockwebserver3.MockWebServer;
import mockwebserver3.RecordedRequest;
import montjoy.bot.chat.Shards;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/** As much of Discord as the bot uses, on the loopback interface. */
final class StandIn extends Dispatcher {
    static final String TOKEN = "the.right.token";

    /** What Discord knows of the application, as JSON; of its commands; and of its permissions in the server. */
    volatile String application = "{}";

    volatile String commands = "[]";
    volatile long permissions;

    final Gateway gateway = new Gateway(() -> address("ws"));
    final List<Call> calls = new CopyOnWriteArrayList<>();
    final List<Post> posts = new CopyOnWriteArrayList<>();
    final Map<String, Exchange> exchanges = new ConcurrentHashMap<>();
    final BlockingQueue<Call> registrations = new LinkedBlockingQueue<>();

    /** The application's, by name. */
    final Map<String, DataObject> emojis = new ConcurrentHashMap<>();

    final AtomicInteger interactions = new AtomicInteger();
    private final List<Fault> faults = new CopyOnWriteArrayList<>();
    private final MockWebServer server = new MockWebServer();

    /** If {@code applied}, the request takes effect before it fails. */
    record Fault(Predicate<Call> when, int status, int code, boolean applied) {}

    StandIn() throws IOException {
        server.setDispatcher(this);
        server.start(InetAddress.getLoopbackAddress(), 0);
    }

    /** Sets both addresses: with either missing, JDA would dial Discord itself. */
    Connection connection(String token, String onlyServer) {
        return new Connection(token, onlyServer, address("http"), address("ws"), Shards.ALL);
    }

    /** The same, for a bot in a process of its own. */
    Map<String, String> settings() {
        return Map.of("DISCORD_TOKEN", TOKEN, "DISCORD_API_URL", address("http"), "DISCORD_GATEWAY_URL", address("ws"));
    }

    void mend() {
        faults.clear();
    }

    List<Post> publicPosts(Place place) {
        return posts.stream()
                .filter(post -> post.place == place && !post.isPrivate && !post.deleted)
                .toList();
    }

    /** The limit is only there so that a broken test ends. */
    static void until(String what, BooleanSupplier done) {
        for (int waited = 0; !done.getAsBoolean(); waited++) {
            assertThat(waited).as("milliseconds until " + what).isLessThan(60_000);
            LockSupport.parkNanos(1_000_000);
        }
    }

    void fail(Predicate<Call> when, int status, int code) {
        faults.add(new Fault(when, status, code, false));
    }

    void failOnce(Predicate<Call> when, int status, int code, boolean applied) {
        AtomicBoolean spent = new AtomicBoolean();
        faults.add(new Fault(call -> when.test(call) && !spent.getAndSet(true), status, code, applied));
    }

    /** The limit is only there so that a broken test ends. */
    static <T> T await(CompletableFuture<T> future) {
        return future.copy().orTimeout(30, TimeUnit.SECONDS).join();
    }

    @Override
    public synchronized MockResponse dispatch(RecordedRequest request) {
        if (request.getHeaders().get("Upgrade") != null) {
            return new MockResponse.Builder().webSocketUpgrade(gateway).build();
        }
        Call call = Call.of(request);
        calls.add(call);
        List<String> path = request.getUrl().pathSegments();
        if (call.isCallback()) {
            exchanges.get(path.get(2)).heard.complete(call);
        }
        for (Fault fault : faults) {
            if (fault.when().test(call)) {
                if (fault.applied()) {
                    serve(call, path);
                }
                return error(fault.status(), fault.code());
            }
        }
        boolean stranger = !("Bot " + TOKEN).equals(request.getHeaders().get("Authorization"));
        return stranger && path.get(0).equals("users") ? error(401, 0) : serve(call, path);
    }

    void stop() {
        server.close();
    }

    private MockResponse serve(Call call, List<String> path) {
        return switch (path.get(0)) {
            case "users" ->
                path.size() > 2
                        ? json(200, "[{\"id\":\"500\",\"name\":\"Club\",\"permissions\":\"" + permissions + "\"}]")
                        : json(200, Person.BOT.user());
            case "applications" -> {
                if (path.size() == 2) {
                    yield json(200, application);
                }
                if (call.route().matches("GET .*/commands")) {
                    yield json(200, commands);
                }
                if (path.get(2).equals("emojis")) {
                    yield emoji(call);
                }
                registrations.add(call);
                yield json(200, "[]");
            }
            case "interactions" -> acknowledge(exchanges.get(path.get(2)), call);
            case "webhooks" -> {
                Exchange exchange = exchanges.get(path.get(2));
                yield exchange.acknowledgement.isDone()
                        ? json(
                                200,
                                write(
                                                exchange,
                                                path.size() < 5
                                                        ? null
                                                        : path.get(4).equals("@original")
                                                                ? exchange.original
                                                                : posts.get(Integer.parseInt(path.get(4)) - 1),
                                                call)
                                        .json())
                        : error(404, 10015);
            }
            case "channels" -> {
                Place place = Stream.of(Place.values())
                        .filter(it -> it.id().equals(path.get(1)))
                        .findFirst()
                        .orElseThrow();
                if (path.get(2).equals("threads")) {
                    yield json(201, Place.THREAD.json());
                }
                Post old = path.size() > 3 ? posts.get(Integer.parseInt(path.get(3)) - 1) : null;
                yield old != null && old.isPrivate
                        ? error(404, 10008)
                        : json(200, write(new Exchange(place, null), old, call).json());
            }
            default -> error(404, 0);
        };
    }

    private MockResponse acknowledge(Exchange exchange, Call call) {
        if (exchange.acknowledgement.isDone()) {
            return error(400, 40060);
        }
        exchange.original = switch (call.body().getInt("type")) {
            case Exchange.MESSAGE, Exchange.DEFER -> write(exchange, null, call);
            case Exchange.UPDATE -> write(exchange, exchange.source, call);
            default -> exchange.source;
        };
        exchange.acknowledgement.complete(call);
        return json(
                200,
                call.body().getInt("type") == Exchange.MESSAGE
                        ? DataObject.empty()
                                .put(
                                        "resource",
                                        DataObject.empty()
                                                .put("type", Exchange.MESSAGE)
                                                .put("message", exchange.original.json()))
                        : "{}");
    }

    private MockResponse emoji(Call call) {
        if (call.route().startsWith("GET")) {
            return json(200, DataObject.empty().put("items", DataArray.fromCollection(emojis.values())));
        }
        String name = call.body().getString("name");
        emojis.put(
                name,
                DataObject.empty()
                        .put("id", String.valueOf(emojis.size() + 1))
                        .put("name", name)
                        .put("user", Person.BOT.user()));
        return json(201, emojis.get(name));
    }

    /** Edits {@code old}, or if there is none, posts anew. */
    private Post write(Exchange exchange, Post old, Call call) {
        if (call.route().startsWith("DELETE")) {
            old.deleted = true;
            return old;
        }
        Post post = old != null ? old : new Post(String.valueOf(posts.size() + 1), exchange.place, call);
        post.write(call);
        if (old == null) {
            posts.add(post);
        }
        if (!exchange.posts.contains(post)) {
            exchange.posts.add(post);
        }
        return post;
    }

    private String address(String scheme) {
        return scheme + "://127.0.0.1:" + server.getPort() + "/";
    }

    private static MockResponse error(int status, int code) {
        MockResponse refusal = json(status, "{\"message\": \"No\", \"code\": " + code + ", \"retry_after\": 1}");
        return status == 429
                ? refusal.newBuilder()
                        .addHeader("Retry-After", "1")
                        .addHeader("via", "1.1 google")
                        .addHeader("X-RateLimit-Scope", "user")
                        .build()
                : refusal;
    }

    private static MockResponse json(int status, Object body) {
        return new MockResponse.Builder()
                .code(status)
                .addHeader("Content-Type", "application/json")
                .body(body.toString())
                .build();
    }
}
