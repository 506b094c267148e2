package montjoy.bot.draw;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The host's own fonts, for letters that ours lack. None is opened until such a letter comes up. */
final class HostFonts {
    private static final Logger LOG = LoggerFactory.getLogger(HostFonts.class);
    private static final int MOST_FILES = 800;
    private static final String HOME = System.getProperty("user.home");
    private static final List<String> FOLDERS = List.of(
            "/usr/share/fonts",
            "/usr/local/share/fonts",
            HOME + "/.fonts",
            HOME + "/.local/share/fonts",
            "/System/Library/Fonts",
            "/Library/Fonts",
            System.getenv().getOrDefault("WINDIR", "C:/Windows") + "/Fonts");

    private static final List<Font> OPENED = new ArrayList<>();
    private static final LoadingCache<Integer, Optional<Font>> BY_LETTER =
            Caffeine.newBuilder().maximumSize(5000).executor(Runnable::run).build(HostFonts::search);
    private static @Nullable Iterator<Path> unopened;

    private HostFonts() {}

    static Optional<Font> showing(int letter) {
        return BY_LETTER.get(letter);
    }

    private static synchronized Optional<Font> search(int letter) {
        if (unopened == null) {
            // Bold and plain faces look most like ours.
            unopened = FOLDERS.stream()
                    .flatMap(HostFonts::files)
                    .sorted(Comparator.comparing((Path it) -> !it.toString().matches(".*Sans.*-Bold\\..*"))
                            .thenComparing(Comparator.naturalOrder()))
                    .limit(MOST_FILES)
                    .iterator();
        }
        for (int at = 0; at < OPENED.size() || unopened.hasNext(); ) {
            if (at == OPENED.size()) {
                open(unopened.next());
            } else if (draws(OPENED.get(at++), letter)) {
                return Optional.of(OPENED.get(at - 1));
            }
        }
        return Optional.empty();
    }

    /** A font of coloured emojis claims letters that Java2D then leaves blank. */
    private static boolean draws(Font font, int letter) {
        return font.canDisplay(letter)
                && !font.deriveFont(20f)
                        .createGlyphVector(new FontRenderContext(null, true, true), Character.toChars(letter))
                        .getOutline()
                        .getBounds2D()
                        .isEmpty();
    }

    private static void open(Path file) {
        try {
            OPENED.add(Font.createFont(Font.TRUETYPE_FONT, file.toFile()));
        } catch (IOException | FontFormatException unreadable) {
            LOG.debug("Passed over the font {}: {}", file, unreadable.toString());
        }
    }

    private static Stream<Path> files(String folder) {
        try (Stream<Path> all = Files.walk(Path.of(folder))) {
            return all.filter(it -> it.toString().matches("(?i).*\\.(ttf|otf|ttc)")).toList().stream();
        } catch (IOException | UncheckedIOException | InvalidPathException absent) {
            return Stream.empty();
        }
    }
}
