package montjoy.bot;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Outbox;
import montjoy.bot.discord.Connection;
import montjoy.bot.discord.DiscordBot;
import montjoy.bot.hosting.AdmissionControl;
import montjoy.bot.hosting.HealthServer;
import montjoy.bot.hosting.RateLimit;
import montjoy.bot.session.FailedRead;
import montjoy.bot.session.GameStore;
import montjoy.bot.web.WebAddress;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The bot as a running service. Whatever can stop it starting is tried before it logs in, as logins are rationed. */
final class Service {
    private static final Logger LOG = LoggerFactory.getLogger(Service.class);

    private final Settings settings;
    private volatile @Nullable DiscordBot bot;

    Service(Settings settings) {
        this.settings = settings;
    }

    /** Returns when the connection has closed for good. */
    void run(Connection connection) {
        RateLimit limit = new RateLimit(settings.rateLimit(), InstantSource.system());
        Optional<Integer> port = settings.healthPort();
        Duration warmUp = settings.warmUp();
        Optional<WebAddress> web = settings.web();
        GameStore store = settings.store(settings.data(), connection.shards());
        Montjoy montjoy = new Montjoy(
                Montjoy.RULE_SETS,
                store,
                store.unposted(),
                settings.config(),
                new SecureRandom(),
                InstantSource.system());
        Optional<HealthServer> health = port.map(number -> new HealthServer(
                new InetSocketAddress(number),
                Map.of("discord", () -> is(DiscordBot::connected), "store", store::healthy),
                Map.of(
                        "commands",
                        () -> is(DiscordBot::commandsMissing),
                        "servers",
                        () -> is(DiscordBot::serversStuck))));
        health.ifPresent(server -> LOG.info("Serving /health and /metrics on port {}", server.port()));
        MeterRegistry meters = health.map(HealthServer::meters).orElseGet(CompositeMeterRegistry::new);
        Gauge.builder("montjoy.unposted", montjoy::channelsOwed)
                .description("Channels that are owed a saved result")
                .register(meters);
        web.map(address -> montjoy.serve(address, Caller.Edge.DISCORD, limit, this::post))
                .ifPresent(number -> LOG.info("Serving the web table on port {}", number));
        readTimers(store);
        Rehearsal.run(Path.of(System.getProperty("java.io.tmpdir")), warmUp);
        DiscordBot started = new DiscordBot(connection, new AdmissionControl(montjoy.responder(), limit, meters));
        bot = started;
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            // The edge goes first, as it needs the workers to finish the replies in hand.
            started.close();
            montjoy.close();
            health.ifPresent(HealthServer::close);
        }));
        started.awaitShutdown();
    }

    /** The first look reads every game's timer, which would otherwise compete with the first presses. */
    private static void readTimers(GameStore store) {
        try {
            store.timers().due(Instant.now(), 1, Set.of());
        } catch (FailedRead down) {
            LOG.debug("Could not read the timers yet: {}", down.getMessage());
        }
    }

    private boolean is(Predicate<DiscordBot> test) {
        DiscordBot started = bot;
        return started != null && test.test(started);
    }

    /** What is done on the web table before the bot has logged in stays owed to its channel. */
    private CompletableFuture<Optional<Outbox.Undelivered>> post(ChannelId channel, List<Message> messages) {
        DiscordBot started = bot;
        return started == null
                ? Outbox.LATER.post(channel, messages)
                : started.outbox().post(channel, messages);
    }
}
