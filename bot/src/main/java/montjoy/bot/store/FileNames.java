package montjoy.bot.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;
import montjoy.engine.dice.Sha256;

/** Makes file names of text that somebody else chose. */
public final class FileNames {
    private static final Pattern SAFE = Pattern.compile("[a-z0-9][a-z0-9-]{0,39}|_[0-9a-f]{32}");

    private FileNames() {}

    /** Plain names, Discord's ids among them, stay as they are. So does a name that was made here, which thus stands for its text. */
    public static String of(String text) {
        return SAFE.matcher(text).matches()
                ? text
                : "_" + Sha256.hex(text.getBytes(UTF_8)).substring(0, 32);
    }
}
