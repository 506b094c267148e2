package montjoy.bot.config;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A setting or config file that stops start-up. Its message is one line that names the cause. */
public final class BadConfig extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadConfig(String why) {
        super(why);
    }

    /** Says why in plain words, where Java's own message would only repeat the path. */
    public static BadConfig unreadable(Path file, IOException cause) {
        String why = Files.isDirectory(file)
                ? "it is a folder"
                : cause instanceof NoSuchFileException
                        ? "there is no such file"
                        : cause instanceof AccessDeniedException ? "this user is not allowed to" : cause.getMessage();
        return new BadConfig("Cannot read " + file + ": " + why + ".");
    }
}
