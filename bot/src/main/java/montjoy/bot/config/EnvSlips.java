package montjoy.bot.config;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds what in a .env file can be read, but will not do what its writer meant. {@code known} are the settings' names. */
public record EnvSlips(List<String> known) {
    private static final int MOST_EDITS = 2;

    /** No sentence quotes a value, which may be a secret. Other programs' names are left alone, as Docker shares the file. */
    public List<String> in(Path file) {
        if (Files.notExists(file) && Files.exists(file.resolveSibling(".env.txt"))) {
            return List.of("Your editor has saved .env as .env.txt. Rename it.");
        }
        List<EnvFile.Entry> entries = EnvFile.read(file);
        List<String> slips = new ArrayList<>();
        for (EnvFile.Entry entry : entries) {
            String where = "Line " + entry.line() + " of .env sets " + entry.name();
            if (known.contains(entry.name())) {
                overruling(entry, entries)
                        .ifPresent(last -> slips.add(
                                where + ", but line " + last.line() + " sets it again, and wins. Remove one of them."));
            } else {
                meant(entry.name())
                        .ifPresent(name -> slips.add(where + ", which is not a setting. Did you mean " + name + "?"));
            }
        }
        return slips;
    }

    private static Optional<EnvFile.Entry> overruling(EnvFile.Entry entry, List<EnvFile.Entry> all) {
        return all.stream()
                .filter(it -> it.name().equals(entry.name()))
                .max(Comparator.comparingInt(EnvFile.Entry::line))
                .filter(last -> !entry.value().isBlank()
                        && !last.value().strip().equals(entry.value().strip()));
    }

    private Optional<String> meant(String typed) {
        ToIntFunction<String> edits =
                name -> new DamerauLevenshteinDistance().apply(name, typed.toUpperCase(Locale.ROOT));
        return known.stream().min(Comparator.comparingInt(edits)).filter(it -> edits.applyAsInt(it) <= MOST_EDITS);
    }
}
