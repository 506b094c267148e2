package montjoy.bench.load;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import montjoy.bot.Main;
import montjoy.bot.store.DatabaseUrl;

/** A build of Montjoy to measure, the folder that it keeps its games in, and its settings. */
record Build(String name, String classPath, Path data, Map<String, String> settings) {
    static final String OWN = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(it -> new File(it).getAbsolutePath())
            .collect(Collectors.joining(File.pathSeparator));

    Build with(String setting, String value) {
        Map<String, String> more = new HashMap<>(settings);
        more.put(setting, value);
        return new Build(name, classPath, data, more);
    }

    /** For a run that is not timed. */
    Build cold() {
        return with("MONTJOY_WARM_UP", "0");
    }

    /** The same games in a database of their own, which this makes afresh on that server. */
    Build inDatabase(String server) throws IOException, SQLException {
        DatabaseUrl url = DatabaseUrl.parse(server).orElseThrow();
        Properties login = new Properties();
        login.putAll(url.properties());
        String database = "montjoy_load_" + name;
        try (Connection connection = DriverManager.getConnection(url.jdbc(), login);
                Statement sql = connection.createStatement()) {
            sql.execute("drop database if exists " + database);
            sql.execute("create database " + database);
        }
        Build moved = with("DATABASE_URL", server.replaceFirst("[^/]*$", database));
        if (moved.process(Main.class.getName(), "copy", "--to=database")
                        .start()
                        .onExit()
                        .join()
                        .exitValue()
                != 0) {
            throw new IOException("Could not copy the games to " + database);
        }
        return moved;
    }

    /** With a heap of 256 MiB and the Docker image's other flags. */
    ProcessBuilder process(String... main) throws IOException {
        // With an empty hosts file, no name resolves.
        Path hosts = Files.writeString(Files.createDirectories(data).resolveSibling("hosts"), "");
        List<String> command = new ArrayList<>(List.of(
                ProcessHandle.current().info().command().orElseThrow(),
                "-Xmx256m",
                "-XX:+UseSerialGC",
                "-XX:MetaspaceSize=128m",
                "-XX:MaxInlineLevel=5",
                "-XX:InlineSmallCode=600",
                "-Djdk.net.hosts.file=" + hosts,
                "-cp",
                classPath));
        command.addAll(List.of(main));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(data.toFile()).inheritIO();
        builder.environment().keySet().retainAll(Set.of("JDK_JAVA_OPTIONS", "MONTJOY_WARM_UP"));
        builder.environment().putAll(Map.of("MONTJOY_DATA", ".", "MONTJOY_RATE_LIMIT", "0", "LOG_LEVEL", "warn"));
        builder.environment().putAll(settings);
        return builder;
    }
}
