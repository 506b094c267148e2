package montjoy.bot.web;

import static java.util.Objects.requireNonNullElse;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.util.JavalinException;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Executor;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Outbox;
import montjoy.bot.chat.Upload;
import montjoy.bot.config.BadConfig;
import montjoy.bot.hosting.RateLimit;
import montjoy.bot.routing.CommandRouter;
import montjoy.bot.session.GameService;
import montjoy.bot.session.TableLink;
import montjoy.bot.session.TableLinks;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** Serves the page and its routes, to requests that name this server and come from its own page. */
public final class WebServer implements AutoCloseable {
    static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";
    private static final int MOST_CONNECTIONS = 2000;
    private static final int MOST_THREADS = 24;

    private final WebAddress address;
    private final WebRoutes routes;
    private final Javalin server;

    /**
     * @param edge whose games and links it serves; {@code WEB} if there is no chat
     * @param outbox where to post what is done on the page
     */
    public WebServer(
            WebAddress address,
            Caller.Edge edge,
            GameService games,
            CommandRouter router,
            Executor threads,
            RateLimit limit,
            Outbox outbox) {
        this.address = address;
        routes = new WebRoutes(games, new TableOrders(games, router, outbox), threads, limit);
        server = Javalin.create(this::configure);
        try {
            server.start(address.bind(), address.port());
        } catch (JavalinException e) {
            routes.close();
            throw new BadConfig(
                    "Cannot serve the web table on " + address.bind() + ", port " + address.port()
                            + ": the port is in use, or that is not an address of this machine. Change WEB_PORT (or --port), or WEB_BIND.");
        }
        games.links().serveAt(new TableLinks.Site(address.base(server.port()), edge));
    }

    public Set<String> routes() {
        return new TreeSet<>(routes.names());
    }

    public int port() {
        return server.port();
    }

    @Override
    public void close() {
        routes.close();
        server.stop();
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.maxRequestSize = Upload.MEBIBYTE + Upload.MEBIBYTE / 2;
        config.http.generateEtags = true;
        config.jetty.threadPool = new QueuedThreadPool(MOST_THREADS, 4);
        config.jetty.modifyServer(jetty -> jetty.addBean(new NetworkConnectionLimit(MOST_CONNECTIONS, jetty)));
        config.routes.before(this::guard);
        config.routes.post("/api/{route}", routes::answer);
        config.routes.get("/", PageFiles::serve);
        config.routes.get("/<path>", PageFiles::serve);
        config.routes.exception(
                WebRefusal.class, (refusal, context) -> refusal.answer().sendTo(context));
    }

    private void guard(Context context) {
        context.header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Cross-Origin-Resource-Policy", "same-origin");
        String host = requireNonNullElse(context.header("Host"), "");
        String origin = context.header("Origin");
        if (!address.knowsHost(host)) {
            throw new WebRefusal(
                    421, "This table is not served under that name. Its host must give its address in WEB_URL.");
        }
        if (origin != null && !address.knowsOrigin(origin, host)) {
            throw new WebRefusal(
                    403,
                    "Only the table's own page may ask. If this is it, its host must give its address in WEB_URL.");
        }
    }

    /** A new link that opens everything, for a table with no chat. */
    public static String ownersLink(GameService games) {
        return games.links().issue(NewTable.OWNER, TableLink.Role.OWNER, null);
    }
}
