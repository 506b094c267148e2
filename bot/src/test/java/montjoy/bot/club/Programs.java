package montjoy.bot.club;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Runs the other programs that a few tests need. */
public final class Programs {
    /** Chromium with no window, and nothing to reach but loopback. It will not start as root with its sandbox. */
    public static final List<String> HEADLESS = Stream.concat(
                    Stream.of(
                            "--headless",
                            "--disable-gpu",
                            "--disable-quic",
                            "--no-first-run",
                            "--disable-background-networking",
                            "--disable-component-update",
                            "--disable-sync",
                            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
                    Stream.of("--no-sandbox")
                            .filter(it -> System.getProperty("user.name").equals("root")))
            .toList();

    public record Ran(int exit, String output) {}

    private Programs() {}

    /** The first of them on the path. With none, the test is skipped. */
    public static String find(String... names) {
        Optional<Path> found = Arrays.stream(names)
                .flatMap(name -> Pattern.compile(File.pathSeparator)
                        .splitAsStream(System.getenv("PATH"))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        if (found.isEmpty()) {
            System.out.println("Skipping a test: " + names[0] + " is not installed.");
        }
        Assumptions.assumeTrue(found.isPresent(), names[0] + " is not installed");
        return found.orElseThrow().toString();
    }

    /** The launcher's command, with that much memory. */
    public static List<String> montjoy(String heap, String... arguments) {
        return Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java")
                                        .toString(),
                                "-Xmx" + heap,
                                "-XX:+UseSerialGC",
                                "-XX:TieredStopAtLevel=1",
                                "-Djdk.net.hosts.file="
                                        + Path.of("src/test/resources/hosts").toAbsolutePath(),
                                "-cp",
                                System.getProperty("java.class.path"),
                                "montjoy.bot.Main"),
                        Arrays.stream(arguments))
                .toList();
    }

    /** The limit is only there so that a broken test ends. */
    public static Ran run(Path folder, String input, List<String> command) throws IOException, InterruptedException {
        Path output = Files.createTempFile(folder, "output", ".txt");
        Process process = new ProcessBuilder(command)
                .redirectInput(Files.writeString(Files.createTempFile(folder, "input", ".txt"), input)
                        .toFile())
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES))
                    .as("%s ended", command)
                    .isTrue();
            return new Ran(process.exitValue(), Files.readString(output));
        } finally {
            process.destroyForcibly();
        }
    }
}
