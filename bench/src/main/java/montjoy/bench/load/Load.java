package montjoy.bench.load;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs the measurements of docs/speed.md. It takes an empty folder to work in, and then any of roll, growth and play.
 * {@code -Drelease} names another build's jar to play beside this one, and {@code -Ddatabase} a PostgreSQL server.
 */
public final class Load {
    private static final int IN_FLIGHT = 16;
    private static final int IN_PLAY = 1000;
    private static final int RATE = 20;
    private static final int BURSTS = 3;
    private static final int BURST_SECONDS = 20;

    /** A running bot, with the people in its games and their presses once it is warm. */
    private record Table(String name, Running bot, Stock stock, Players players, List<Sent> warm) {}

    private final Path folder;
    private final Build own;

    private Load(Path folder) {
        this.folder = folder;
        own = new Build("this", Build.OWN, folder.resolve("this"), Map.of());
    }

    public static void main(String[] args) throws IOException, SQLException {
        Load load = new Load(Path.of(args[0]).toAbsolutePath());
        List<String> parts = args.length > 1 ? List.of(args) : List.of("roll", "growth", "play");
        if (parts.contains("roll")) {
            load.roll();
        }
        if (parts.contains("growth")) {
            load.growth();
        }
        if (parts.contains("play")) {
            load.play();
        }
    }

    /** The two take turns, so that a slow spell of the machine falls on both. */
    private void roll() throws IOException {
        try (Running empty = Running.empty(own);
                Running montjoy = Running.montjoy(own.cold())) {
            rolls(empty, 25);
            rolls(montjoy, 25);
            double floor = 0;
            double ours = 0;
            for (int round = 0; round < 5; round++) {
                floor += rolls(empty, 2) / 5;
                ours += rolls(montjoy, 2) / 5;
            }
            System.out.printf(
                    "/roll: %.0f a second, against %.0f for the empty bot (%.2f)%n", ours, floor, ours / floor);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It cannot fail.
    private static double rolls(Running bot, int seconds) {
        Semaphore room = new Semaphore(IN_FLIGHT);
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        int sent = 0;
        for (; System.nanoTime() < end; sent++) {
            room.acquireUninterruptibly();
            bot.discord()
                    .slash(sent % Club.SERVERS, 0, "roll", Payload.option("dice", "2d6+1"), false)
                    .answered
                    .thenRun(room::release);
        }
        room.acquireUninterruptibly(IN_FLIGHT);
        return (double) sent / seconds;
    }

    private void growth() throws IOException {
        Build build = new Build("growth", Build.OWN, folder.resolve("growth"), Map.of()).cold();
        Stock stock = new Stock(build);
        for (int stored : List.of(Club.GAMES / 10, Club.GAMES)) {
            stock.fill(stored);
            long launched = System.nanoTime();
            try (Running bot = Running.montjoy(build)) {
                status(bot, 0);
                double first = (System.nanoTime() - launched) / 1e9;
                IntStream.range(1, 50).forEach(game -> status(bot, game));
                System.out.printf(
                        "%d stored: first map %.1f s after launch, %d MiB resident after 50%n",
                        stored, first, bot.resident());
            }
        }
    }

    private static void status(Running bot, int game) {
        bot.discord()
                .slash(game, 0, "game", Payload.subcommand("status"), true)
                .answered
                .join();
    }

    /** Each build has its first minute alone, and then they take turns. */
    private void play() throws IOException, SQLException {
        List<Build> builds = new ArrayList<>(List.of(own));
        Optional.ofNullable(System.getProperty("release"))
                .map(jar -> new File(jar).getAbsolutePath())
                .ifPresent(jar -> builds.add(new Build("release", jar, folder.resolve("release"), Map.of())));
        List<Table> tables = new ArrayList<>();
        try {
            for (Build build : builds) {
                Table table = open(build);
                tables.add(table);
                report(table.name() + ", first minute", table.players().play(RATE, 60));
            }
            for (int burst = 0; burst < BURSTS; burst++) {
                tables.forEach(table -> table.warm().addAll(table.players().play(RATE, BURST_SECONDS)));
            }
            for (Table table : tables) {
                report(table.name() + ", warm, " + table.bot().resident() + " MiB resident", table.warm());
            }
            Table first = tables.get(0);
            report(
                    "Ten times the rate",
                    new Players(first.bot().discord(), first.stock(), IN_PLAY, 3 * IN_PLAY).play(10 * RATE, 10));
        } finally {
            Running.closeAll(tables.stream().map(Table::bot).toList());
        }
    }

    private static Table open(Build build) throws IOException, SQLException {
        Stock stock = new Stock(build);
        stock.fill(Club.GAMES);
        String database = System.getProperty("database");
        Build stocked = database == null ? build : build.inDatabase(database);
        // Or the first saves would wait behind a gigabyte of new copies.
        new ProcessBuilder("sync").start().onExit().join();
        Running bot = Running.montjoy(stocked);
        return new Table(build.name(), bot, stock, new Players(bot.discord(), stock, 0, IN_PLAY), new ArrayList<>());
    }

    private static void report(String what, List<Sent> sent) {
        Supplier<Stream<Double>> acks = () -> sent.stream().map(it -> it.acknowledged.getNow(Double.POSITIVE_INFINITY));
        Supplier<Stream<Double>> maps = () -> sent.stream()
                .filter(it -> it.withMap && !it.busy)
                .map(it -> it.answered.getNow(Double.POSITIVE_INFINITY));
        System.out.printf(
                "%s: %d presses, %d told busy, %d not acknowledged in 3 s; acknowledgement p50 %.0f, p99 %.0f ms; %d maps, p50 %.0f, p99 %.0f ms%n",
                what,
                sent.size(),
                sent.stream().filter(it -> it.busy).count(),
                acks.get().filter(time -> time > 3000).count(),
                Sent.percentile(acks.get(), 0.5),
                Sent.percentile(acks.get(), 0.99),
                maps.get().count(),
                Sent.percentile(maps.get(), 0.5),
                Sent.percentile(maps.get(), 0.99));
    }
}
