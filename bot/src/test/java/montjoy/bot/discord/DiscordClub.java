package montjoy.bot.discord;

import static java.util.Objects.requireNonNull;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import montjoy.bot.Montjoy;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Responder;
import montjoy.bot.club.Club;
import montjoy.bot.club.Page;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.hosting.RateLimit;
import montjoy.bot.session.GameStore;
import montjoy.bot.store.FileStore;
import montjoy.bot.web.WebAddress;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.slf4j.LoggerFactory;

/** A stand-in for each test, the real client logged in to it, and the bot's log. */
final class DiscordClub implements BeforeEachCallback, AfterEachCallback {
    /** So long that no reply is deferred, however busy the machine. */
    static final Duration PATIENT = Duration.ofMinutes(1);

    StandIn discord;
    DiscordBot bot;

    /** How far the bot's clock has been put forward. */
    volatile Duration ahead = Duration.ZERO;

    private final ch.qos.logback.classic.Logger logger =
            (ch.qos.logback.classic.Logger) LoggerFactory.getLogger("montjoy");
    private final ListAppender<ILoggingEvent> log = new ListAppender<>();
    private Interactions interactions;
    private Montjoy montjoy;

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        discord = new StandIn();
        log.start();
        logger.addAppender(log);
        logger.setAdditive(false);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        stop();
        discord.stop();
        logger.detachAppender(log);
        logger.setAdditive(true);
    }

    Responder montjoy(Path data) {
        GameStore store = FileStore.open(data, Montjoy.RULE_SETS);
        montjoy = new Montjoy(
                Montjoy.RULE_SETS,
                store,
                store.unposted(),
                new ConfigFiles(Club.RELEASED_CONFIG),
                new Random(1415),
                () -> Instant.now().plus(ahead));
        return montjoy.responder();
    }

    void start(Path data) {
        start(montjoy(data), PATIENT, null);
    }

    /** Returns the two lists of commands that the bot sent: the one in use, and the one it emptied. */
    List<Call> start(Responder responder, Duration patience, String onlyServer) {
        interactions = new Interactions(responder, patience, patience);
        bot = new DiscordBot(discord.connection(StandIn.TOKEN, onlyServer), interactions, responder);
        return List.of(registration(), registration());
    }

    void stop() {
        if (bot != null) {
            bot.close();
        }
        if (montjoy != null) {
            montjoy.close();
        }
    }

    void serveTheWebTable() {
        montjoy.serve(
                new WebAddress(WebAddress.LOOPBACK, 0, null),
                Caller.Edge.DISCORD,
                new RateLimit(Page.MOST_DEEDS, InstantSource.system()),
                bot.outbox());
    }

    Client as(Person person, Place place) {
        return new Client(discord, person, place, this::settle);
    }

    /** Lets time pass, and has the bot do whatever it then would unprompted. */
    void after(Duration time) {
        ahead = ahead.plus(time);
        StandIn.await(montjoy.responder().tick(bot.outbox()));
    }

    void settle() {
        StandIn.await(interactions.settled());
    }

    List<String> log() {
        synchronized (log) {
            return log.list.stream()
                    .map(it -> it.getLevel() + " " + it.getFormattedMessage())
                    .toList();
        }
    }

    private Call registration() {
        try {
            return requireNonNull(discord.registrations.poll(30, TimeUnit.SECONDS), "The bot registered nothing");
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
