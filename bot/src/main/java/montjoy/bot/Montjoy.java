package montjoy.bot;

import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Outbox;
import montjoy.bot.chat.Responder;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.hosting.RateLimit;
import montjoy.bot.medieval.MedievalModule;
import montjoy.bot.routing.CommandRouter;
import montjoy.bot.routing.Threads;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.ruleset.RuleSets;
import montjoy.bot.session.GameService;
import montjoy.bot.session.GameStore;
import montjoy.bot.session.PendingResultStore;
import montjoy.bot.session.PendingResults;
import montjoy.bot.swordplay.SwordPlayModule;
import montjoy.bot.web.WebAddress;
import montjoy.bot.web.WebServer;
import montjoy.engine.dice.SecureDice;
import org.jspecify.annotations.Nullable;

/** The bot with its parts joined up, ready for an edge. */
public final class Montjoy implements AutoCloseable {
    /** The only place that names a rule set. The first is the default. */
    public static final RuleSets RULE_SETS = new RuleSets(List.of(new SwordPlayModule(), new MedievalModule()));

    private final Threads threads = new Threads();
    private final GameStore store;
    private final PendingResults pendingResults;
    private final Catalog catalog;
    private final GameService games;
    private final CommandRouter responder;
    private volatile @Nullable WebServer web;

    /** For the console, whose replies cannot go astray. It closes the store when it is closed itself. */
    public Montjoy(GameStore store, ConfigFiles config, RandomGenerator random) {
        this(RULE_SETS, store, PendingResultStore.NOT_KEPT, config, random, InstantSource.system());
    }

    /** Each result stays in {@code unposted} until the edge confirms that its reply was posted. */
    public Montjoy(
            RuleSets ruleSets,
            GameStore store,
            PendingResultStore unposted,
            ConfigFiles config,
            RandomGenerator random,
            InstantSource clock) {
        this.store = store;
        store.beforeHistory(threads::reserve);
        pendingResults = new PendingResults(unposted, clock);
        catalog = new Catalog(ruleSets, config);
        games = new GameService(catalog, store, pendingResults, random, clock);

        responder = new CommandRouter(games, catalog, new SecureDice(random), threads);
    }

    int channelsOwed() {
        return pendingResults.channelsOwed();
    }

    List<String> scenarios() {
        return List.copyOf(catalog.scenarios().keySet());
    }

    public Responder responder() {
        return responder;
    }

    /** Serves the web table beside a chat, until this is closed, and gives its port. */
    public int serve(WebAddress address, Caller.Edge edge, RateLimit limit, Outbox outbox) {
        WebServer server = new WebServer(address, edge, games, responder, threads.pages(), limit, outbox);
        web = server;
        return server.port();
    }

    /** Serves the web table with no chat, and gives the link that opens everything. */
    public String serveAlone(WebAddress address, RateLimit limit) {
        serve(
                address,
                Caller.Edge.WEB,
                limit,
                (channel, messages) -> CompletableFuture.completedFuture(Optional.empty()));
        return WebServer.ownersLink(games);
    }

    /** The names of the routes that the web table is serving. */
    public Set<String> webRoutes() {
        return Optional.ofNullable(web).map(WebServer::routes).orElse(Set.of());
    }

    /** Waits for the work in hand. */
    @Override
    public void close() {
        Optional.ofNullable(web).ifPresent(WebServer::close);
        threads.close();
        store.close();
    }
}
