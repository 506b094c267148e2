package montjoy.bot;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.concurrent.CountDownLatch;
import java.util.random.RandomGenerator;
import montjoy.bot.chat.Shards;
import montjoy.bot.config.BadConfig;
import montjoy.bot.hosting.RateLimit;
import montjoy.bot.web.WebAddress;
import org.jspecify.annotations.Nullable;

/** {@code montjoy web}: the web table with no chat at all, for whoever started it and those whom they invite. */
final class WebService {
    static final int USUAL_PORT = 1415;

    private WebService() {}

    /** Serves until the process is stopped. */
    static void run(Settings settings, Path folder, @Nullable Integer port, RandomGenerator random, PrintWriter out)
            throws InterruptedException {
        if (port != null && (port < 0 || port > 65_535)) {
            throw new BadConfig("--port takes a number from 0 to 65535.");
        }
        WebAddress address =
                port != null ? settings.web(port) : settings.web().orElseGet(() -> settings.web(USUAL_PORT));
        Montjoy montjoy = new Montjoy(settings.store(folder, Shards.ALL), settings.config(), random);
        Runtime.getRuntime().addShutdownHook(new Thread(montjoy::close));
        out.println(montjoy.serveAlone(address, new RateLimit(settings.rateLimit(), InstantSource.system())));
        System.err.println(
                "Open that link to play. It opens all your games, so keep it to yourself. Ctrl-C stops Montjoy; the games are saved.");
        new CountDownLatch(1).await();
    }
}
