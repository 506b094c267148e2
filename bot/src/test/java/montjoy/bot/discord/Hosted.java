package montjoy.bot.discord;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import montjoy.bot.club.Programs;

/** The bot in a process of its own, logged in to the stand-in. */
record Hosted(Process process, Path log) implements AutoCloseable {
    /** It keeps its data in {@code home}/data. */
    static Hosted launch(StandIn discord, Path home, Map<String, String> settings) throws IOException {
        Path log = Files.createTempFile(home, "log", ".txt");
        ProcessBuilder builder = new ProcessBuilder(Programs.montjoy("256m", "bot"))
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment().putAll(Map.of("MONTJOY_RATE_LIMIT", "0", "MONTJOY_WARM_UP", "0"));
        builder.environment().putAll(discord.settings());
        builder.environment().putAll(settings);
        return new Hosted(builder.start(), log);
    }

    Hosted ready() {
        StandIn.until("the bot is ready", () -> logged().contains("Logged in as") || !process.isAlive());
        assertThat(process.isAlive()).as(logged()).isTrue();
        return this;
    }

    int exit() {
        return StandIn.await(process.onExit()).exitValue();
    }

    String logged() {
        try {
            return new String(Files.readAllBytes(log), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** SIGKILL. */
    @Override
    public void close() {
        process.destroyForcibly();
        exit();
    }
}
