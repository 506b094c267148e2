package montjoy.bot.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import montjoy.bot.text.Decoding;

/** Reads a .env file, however an editor saved it. */
public final class EnvFile {
    private static final Pattern ENTRY = Pattern.compile(
            "\\G\\h*+(?:(?:(?:export|set)\\h++)?([\\w.-]++)\\h*+=\\h*+(?:\"([^\"]*+)\"|'([^']*+)'|(?![\"'“”‘’])([^#\\n]*+)))?\\h*+(?:(?:#|////).*+)?(?:\\n|\\z)");

    /** {@code line} counts from 1. */
    public record Entry(int line, String name, String value) {}

    private EnvFile() {}

    /** A file that is not there sets nothing. An error never quotes its line, which may hold the token. */
    public static List<Entry> read(Path file) {
        String text;
        try {
            text = Files.exists(file) ? Decoding.text(Files.readAllBytes(file)) : "";
        } catch (IOException e) {
            throw BadConfig.unreadable(file, e);
        }
        List<Entry> entries = new ArrayList<>();
        Matcher entry = ENTRY.matcher(text);
        for (int read = 0; read < text.length(); read = entry.end()) {
            int line = (int) text.substring(0, read).lines().count() + 1;
            if (!entry.find()) {
                throw new BadConfig(
                        "Line " + line
                                + " of the .env file cannot be read: it must be NAME=value, with any quotes straight and closed, or a # comment.");
            }
            Stream.of(2, 3, 4)
                    .map(entry::group)
                    .filter(Objects::nonNull)
                    .forEach(value -> entries.add(new Entry(line, entry.group(1), value)));
        }
        return entries;
    }
}
