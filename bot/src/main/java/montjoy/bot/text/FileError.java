package montjoy.bot.text;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What is wrong with a file, in plain text. Each mistake begins with its line. */
public final class FileError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** {@code place} is a JSON Pointer, or absent if the text is not even JSON. */
    public record Mistake(int line, @Nullable String place, String why) {}

    private final transient List<Mistake> mistakes;

    public FileError(int line, String why) {
        this(List.of(new Mistake(line, null, why)));
    }

    FileError(List<Mistake> mistakes) {
        super(text(mistakes, "; "), null, false, false);
        this.mistakes = mistakes;
    }

    /** In one line. */
    public String text() {
        return text(mistakes, "; ");
    }

    public List<String> lines() {
        return mistakes.stream().map(it -> text(List.of(it), "")).toList();
    }

    public List<Mistake> mistakes() {
        return mistakes;
    }

    Mistake first() {
        return mistakes.get(0);
    }

    private static String text(List<Mistake> mistakes, String between) {
        return mistakes.stream()
                .map(it -> "line " + it.line() + ": " + it.why())
                .collect(Collectors.joining(between));
    }
}
