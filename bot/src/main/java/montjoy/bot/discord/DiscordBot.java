package montjoy.bot.discord;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Outbox;
import montjoy.bot.chat.Responder;
import montjoy.bot.chat.Shards;
import montjoy.bot.config.BadConfig;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.events.session.ReadyEvent;
import net.dv8tion.jda.api.events.session.ShutdownEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.requests.CloseCode;
import net.dv8tion.jda.api.sharding.ShardManager;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The bot's connection to Discord. */
public final class DiscordBot extends ListenerAdapter implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(DiscordBot.class);

    /** Discord allows 3 s, which has to cover the journey both ways and an upload. */
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    /** Deferring a press shows nothing, where deferring a command leaves a message behind. */
    private static final Duration PRESS_PATIENCE = Duration.ofMillis(50);

    /** Twice this fits in the 10 s that Docker gives a container to stop. */
    private static final Duration GRACE = Duration.ofSeconds(4);

    private final Interactions interactions;
    private final CompletableFuture<Optional<CloseCode>> closed = new CompletableFuture<>();
    private final TimerRounds rounds = new TimerRounds();
    private final ServerOutages outages = new ServerOutages();
    private final Registration registration;
    private final Shards own;
    private final ShardManager shards;

    /** Logs in, and carries on in the background. */
    public DiscordBot(Connection connection, Responder responder) {
        this(connection, new Interactions(responder, PATIENCE, PRESS_PATIENCE), responder);
        rounds.every(Duration.ofSeconds(1), () -> {
            // Outages are timed from here, whether or not anyone asks for /health.
            serversStuck();
            return connected() ? responder.tick(outbox()) : CompletableFuture.allOf();
        });
    }

    /** Turns messages into what Discord would be sent, and sends nothing. */
    public static void rehearse(List<Message> messages) {
        Payloads payloads = new Payloads(new DiceEmojis());
        messages.stream()
                .filter(it -> it.delivery() != Message.Delivery.CONTROLS)
                .flatMap(it -> it.parts().stream())
                .forEach(it -> payloads.create(it).toData().toJson());
    }

    public Outbox outbox() {
        return new ChannelPoster(shards, interactions.cards());
    }

    DiscordBot(Connection connection, Interactions interactions, Responder responder) {
        this.interactions = interactions;
        own = connection.shards();
        registration = new Registration(responder.commands(), connection.guildId());
        shards = Login.start(
                connection,
                interactions,
                List.of(this, interactions.cards().payloads().dice(), registration, new GuildMembership(responder)));
        responder.connect(outbox());
    }

    /** Whether every shard of this process can hear its servers. */
    public boolean connected() {
        return shards.getShardCache().stream()
                        .filter(jda -> jda.getStatus() == JDA.Status.CONNECTED)
                        .count()
                == own.ids().size();
    }

    public boolean commandsMissing() {
        return registration.missing();
    }

    /** Whether a server has stayed unavailable for longer than a passing fault. */
    public boolean serversStuck() {
        return serversStuck(Instant.now());
    }

    boolean serversStuck(Instant now) {
        return outages.stuck(
                () -> shards.getShardCache().stream()
                        .flatMap(it -> JdaInternals.unavailableServers(it).stream())
                        .collect(Collectors.toSet()),
                now);
    }

    /** Waits until the connection is closed for good. */
    public void awaitShutdown() {
        Optional<CloseCode> fatal = closed.join().filter(code -> !code.isReconnect());
        if (fatal.isPresent()) {
            throw new BadConfig(
                    fatal.get() == CloseCode.AUTHENTICATION_FAILED
                            ? Login.REJECTED
                            : "Discord closed the connection: " + fatal.get().getMeaning()
                                    + (fatal.get() == CloseCode.SHARDING_REQUIRED ? " Raise SHARD_TOTAL." : ""));
        }
    }

    @Override
    public void onReady(ReadyEvent event) {
        JDA session = event.getJDA();
        if (!GuildMembership.shard(session).ids().contains(own.ids().get(0))) {
            return;
        }
        String application = session.getSelfUser().getApplicationId();
        LOG.info("Logged in as {}. Invite it with {}", session.getSelfUser().getName(), Invite.toServer(application));
        LOG.info(
                "With DISCORD_GUILD_ID unset, anyone can add its dice and rules to their own account with {}",
                Invite.toAccount(application));
    }

    @Override
    public void onShutdown(ShutdownEvent event) {
        closed.complete(Optional.ofNullable(event.getCloseCode()));
    }

    /** Lets replies and reminders that are on their way go out first. */
    @Override
    public void close() {
        interactions.close();
        CompletableFuture.allOf(interactions.settled(), rounds.stop())
                .completeOnTimeout(null, GRACE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        List<JDA> sessions = shards.getShards();
        shards.shutdown();
        long end = System.nanoTime() + GRACE.toNanos();
        try {
            for (JDA jda : sessions) {
                if (!jda.awaitShutdown(Math.max(1, end - System.nanoTime()), TimeUnit.NANOSECONDS)) {
                    jda.shutdownNow();
                }
            }
        } catch (InterruptedException e) {
            sessions.forEach(JDA::shutdownNow);
            Thread.currentThread().interrupt();
        }
    }
}
