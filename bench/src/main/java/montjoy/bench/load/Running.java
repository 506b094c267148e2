package montjoy.bench.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import montjoy.bot.Main;

/** A bot that has logged in to a stand-in of its own. */
record Running(Loopback discord, Process process, CompletableFuture<List<String>> errors) implements AutoCloseable {
    static Running montjoy(Build build) throws IOException {
        return launch(build.process(Main.class.getName(), "bot"));
    }

    static Running empty(Build build) throws IOException {
        return launch(build.process(EmptyBot.class.getName()));
    }

    /** Closes every one, even if some have logged errors. */
    static void closeAll(List<Running> bots) {
        if (!bots.isEmpty()) {
            try {
                bots.get(0).close();
            } finally {
                closeAll(bots.subList(1, bots.size()));
            }
        }
    }

    /** In MiB, as the system counts it. */
    long resident() throws IOException {
        Process ps = new ProcessBuilder("ps", "-o", "rss=", "-p", String.valueOf(process.pid())).start();
        return Long.parseLong(new String(ps.getInputStream().readAllBytes(), UTF_8).strip()) / 1024;
    }

    /** @throws IllegalStateException if the bot logged an error, as the figures then describe a broken bot */
    @Override
    public void close() {
        // Process.destroy would close the log before its last lines were read.
        process.toHandle().destroy();
        process.onExit().join();
        try {
            discord.shutDown();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        LoggedErrors.requireNone(errors.join());
    }

    private static Running launch(ProcessBuilder builder) throws IOException {
        Loopback discord = new Loopback();
        builder.redirectError(ProcessBuilder.Redirect.PIPE).environment().putAll(discord.settings());
        Process process = builder.start();
        Running running = new Running(discord, process, LoggedErrors.watch(process.getErrorStream(), System.err));
        // The first answer shows that every server has been heard of.
        discord.slash(Club.SERVERS - 1, 0, "roll", Payload.option("dice", "d6"), false)
                .answered
                .join();
        return running;
    }
}
