package montjoy.bot.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Text files that are packed in the jar. */
public final class Packed {
    private Packed() {}

    public static String text(String path) {
        try (InputStream in = requireNonNull(Packed.class.getResourceAsStream(path), path)) {
            return new String(in.readAllBytes(), UTF_8).replace("\r", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
