package montjoy.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.InstantSource;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Outbox;
import montjoy.bot.chat.Shards;
import montjoy.bot.chat.Upload;
import montjoy.bot.config.BadConfig;
import montjoy.bot.console.Demo;
import montjoy.bot.console.Terminal;
import montjoy.bot.export.DiceAudit;
import montjoy.bot.export.ExportFile;
import montjoy.bot.hosting.RateLimit;
import montjoy.bot.narrate.Words;
import montjoy.bot.ruleset.Catalog;
import montjoy.bot.session.FailedRead;
import montjoy.bot.session.FailedSave;
import montjoy.bot.session.GameStore;
import montjoy.bot.simulate.Simulation;
import montjoy.bot.store.DatabaseUrl;
import montjoy.bot.store.FileStore;
import montjoy.bot.store.PostgresStore;
import montjoy.bot.store.StoreCopier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The launcher's subcommands. */
@Command(
        name = "montjoy",
        description =
                "A Discord game master for miniatures games. With no subcommand it runs the bot if DISCORD_TOKEN is set, and otherwise the console.")
public final class Main implements Callable<Integer> {
    static final String NO_TOKEN =
            "DISCORD_TOKEN is not set. Create a bot at https://discord.com/developers/applications and put its token in .env, as docs/discord.md shows.";

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        System.exit(new CommandLine(new Main())
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (failure instanceof FailedSave || failure instanceof FailedRead) {
                        command.getErr().println("The store failed: " + failure.getCause());
                    } else if (failure instanceof BadConfig) {
                        command.getErr().println(failure.getMessage());
                    } else {
                        throw failure;
                    }
                    return 1;
                })
                .execute(args));
    }

    @Override
    public Integer call() throws IOException {
        if (Settings.load().discord().isPresent()) {
            bot();
        } else {
            System.err.println(NO_TOKEN + " Until then, here is the console.");
            console(false, null, null);
        }
        return 0;
    }

    @Command(name = "help", hidden = true)
    void usage() {
        new CommandLine(this).usage(out());
    }

    @Command(description = "Connect to Discord.")
    void bot() {
        Settings settings = settings();
        new Service(settings).run(settings.discord().orElseThrow(() -> new BadConfig(NO_TOKEN)));
    }

    @Command(
            description =
                    "Check the settings, the bot on Discord, the store, the fonts and the web table, and say what to mend.")
    int doctor() {
        return new Doctor(Settings.load()).report(out()) ? 0 : 1;
    }

    @Command(description = "Use the same commands from a terminal or standard input.")
    void console(
            @Option(names = "--json", description = "Answer each line with one line of JSON.") boolean json,
            @Option(
                            names = "--data",
                            paramLabel = "DIR",
                            description = "Where games are kept; by default, MONTJOY_DATA.")
                    @Nullable
                    Path data,
            @Option(names = "--seed", paramLabel = "N", description = "Make the dice repeatable.") @Nullable Long seed)
            throws IOException {
        Settings settings = settings();
        Path folder = data != null ? data : settings.data();

        try (Montjoy montjoy = new Montjoy(settings.store(folder, Shards.ALL), settings.config(), random(seed))) {
            settings.web()
                    .ifPresent(address -> montjoy.serve(
                            address,
                            Caller.Edge.CONSOLE,
                            new RateLimit(settings.rateLimit(), InstantSource.system()),
                            Outbox.LATER));
            Terminal terminal = new Terminal(montjoy.responder(), folder.resolve("console"));
            if (json || !Terminal.attended()) {
                terminal.pipe(new BufferedReader(new InputStreamReader(System.in, UTF_8)), out(), json);
            } else {
                terminal.interact();
            }
        }
    }

    @Command(description = "Play in a browser, with no Discord at all. It prints the link to open.")
    void web(
            @Option(
                            names = "--port",
                            paramLabel = "N",
                            description = "By default, WEB_PORT or " + WebService.USUAL_PORT + ". 0 picks a free one.")
                    @Nullable
                    Integer port,
            @Option(
                            names = "--data",
                            paramLabel = "DIR",
                            description = "Where games are kept; by default, MONTJOY_DATA.")
                    @Nullable
                    Path data,
            @Option(names = "--seed", paramLabel = "N", description = "Make the dice repeatable.") @Nullable Long seed)
            throws InterruptedException {
        Settings settings = settings();
        WebService.run(settings, data != null ? data : settings.data(), port, random(seed), out());
    }

    @Command(description = "Watch a short game, computer against computer, and keep its maps and report.")
    int demo(
            @Option(
                            names = "--scenario",
                            paramLabel = "NAME",
                            defaultValue = "duel",
                            description = "duel (the default) or skirmish.")
                    String scenario,
            @Option(names = "--seed", paramLabel = "N", description = "Make the dice repeatable.") @Nullable Long seed)
            throws IOException {
        Settings settings = settings();
        Path demos = Files.createDirectories(settings.data().resolve("demo"));
        // A folder of its own, so that it can run beside the bot.
        Path folder = Files.createDirectory(demos.resolve(String.valueOf(IntStream.iterate(1, n -> n + 1)
                .filter(n -> Files.notExists(demos.resolve(String.valueOf(n))))
                .findFirst()
                .orElseThrow())));
        try (Montjoy montjoy = new Montjoy(
                new FileStore(folder.resolve("save"), Montjoy.RULE_SETS), settings.config(), random(seed))) {
            return new Demo(montjoy.responder(), folder, out()).play(scenario) ? 0 : 1;
        }
    }

    @Command(description = "Check a finished game's dice from its export. It exits with 0 only if all hold.")
    int verify(@Parameters(paramLabel = "FILE") Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            DiceAudit proof = DiceAudit.of(new ExportFile(Montjoy.RULE_SETS).read(Upload.read(in, ExportFile.LARGEST)));
            out().println(Markup.plain(proof.text()));
            return proof.holds() ? 0 : 1;
        } catch (BadInput bad) {
            throw new BadConfig(Markup.plain(bad.why()));
        } catch (IOException e) {
            throw BadConfig.unreadable(file, e);
        }
    }

    @Command(
            description =
                    "Copy every game, profile and club from the data folder to DATABASE_URL, or back. Stop the bot first.")
    int copy(
            @Option(names = "--to", required = true, paramLabel = "STORE", description = "database or files.")
                    String to,
            @Option(names = "--data", paramLabel = "DIR", description = "The data folder; by default, MONTJOY_DATA.")
                    @Nullable
                    Path data) {
        Settings settings = settings();
        Path folder = data != null ? data : settings.data();
        boolean out = to.equals("database");
        if (!out && !to.equals("files")) {
            throw new BadConfig("--to takes database or files.");
        }
        if (out && !Files.isDirectory(folder)) {
            throw new BadConfig("There is no data folder " + folder + " to copy from.");
        }
        DatabaseUrl url = settings.database()
                .orElseThrow(
                        () -> new BadConfig(
                                "DATABASE_URL is not set. Put the database's address in .env, like postgres://user:password@host:5432/name."));
        try (GameStore files = FileStore.open(folder, Montjoy.RULE_SETS);
                GameStore database = new PostgresStore(url, Shards.ALL, Montjoy.RULE_SETS)) {
            StoreCopier.Tally tally = out ? StoreCopier.between(files, database) : StoreCopier.between(database, files);
            tally.faults().forEach(System.err::println);
            out().println("Copied " + Words.count(tally.games(), "game") + " and "
                    + Words.count(tally.profiles(), "profile") + " to " + (out ? url : folder) + ".");
            return tally.faults().isEmpty() ? 0 : 1;
        }
    }

    @Command(description = "Play a scenario many times, computer against computer, and say how even it is.")
    void simulate(@CommandLine.Mixin Simulation simulation) {
        PrintWriter progress =
                Terminal.attended() ? new PrintWriter(System.err, false, UTF_8) : new PrintWriter(Writer.nullWriter());
        try {
            out().println(simulation.run(
                    new Catalog(Montjoy.RULE_SETS, settings().config()), progress));
        } catch (BadInput bad) {
            throw new BadConfig(Markup.plain(bad.why()));
        } catch (IOException e) {
            throw new BadConfig("Cannot read the scenario: " + e);
        }
    }

    private static RandomGenerator random(@Nullable Long seed) {
        return seed == null ? new SecureRandom() : new SplittableRandom(seed);
    }

    private static PrintWriter out() {
        return new PrintWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8), true);
    }

    private static Settings settings() {
        Settings settings = Settings.load();
        Settings.slips().forEach(System.err::println);
        // Only our own loggers: JDA's debug output holds interaction tokens.
        settings.logLevel()
                .ifPresent(level -> ((ch.qos.logback.classic.Logger) LoggerFactory.getLogger("montjoy"))
                        .setLevel(Level.toLevel(level)));
        return settings;
    }
}
