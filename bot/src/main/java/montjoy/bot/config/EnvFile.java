package montjoy.bot.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import montjoy.bot.text.Decoding;

/** Reads a .env file, however an editor saved it. */
public final class EnvFile {
    private static final Pattern ENTRY = Pattern.compile(
            "\\G\\h*+(?:(?:(?:export|set)\\h++)?([\\w.-]++)\\h*+=\\h*+(?:\"([^\"]*+)\"|'([^']*+)'|(?![\"'“”‘’])([^#\\n]*+)))?\\h*+(?:(?:#|////).*+)?(?:\\n|\\z)");

    private EnvFile() {}

    /** A file that is not there sets nothing. An error never quotes its line, which may hold the token. */
    public static Map<String, String> read(Path file) {
        String text;
        try {
            text = Files.exists(file) ? Decoding.text(Files.readAllBytes(file)) : "";
        } catch (IOException e) {
            throw new BadConfig("Cannot read " + file + ": " + e);
        }
        Map<String, String> values = new HashMap<>();
        Matcher entry = ENTRY.matcher(text);
        for (int read = 0; read < text.length(); read = entry.end()) {
            if (!entry.find()) {
                throw new BadConfig(
                        "Line " + (text.substring(0, read).lines().count() + 1)
                                + " of the .env file cannot be read: it must be NAME=value, with any quotes straight and closed, or a # comment.");
            }
            Stream.of(2, 3, 4)
                    .map(entry::group)
                    .filter(Objects::nonNull)
                    .forEach(value -> values.put(entry.group(1), value));
        }
        return values;
    }
}
