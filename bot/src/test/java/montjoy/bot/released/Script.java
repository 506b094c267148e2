package montjoy.bot.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Input lines, each followed by its expected output. An input starts with "> ", output is indented, and any other line
 * is a heading or a comment. The first input is "seed N".
 */
record Script(List<String> lines) {
    private static final String INPUT = "> ";
    private static final String OUTPUT = "  ";
    private static final String SEED = INPUT + "seed ";

    static Script read(Path file) throws IOException {
        return new Script(Files.readAllLines(file));
    }

    long seed() {
        return Long.parseLong(lines.stream()
                .filter(line -> line.startsWith(SEED))
                .findFirst()
                .orElseThrow()
                .substring(SEED.length()));
    }

    /** The same inputs, with the output that {@code run} gives for each. */
    Script replay(Function<String, List<String>> run) {
        List<String> replayed = new ArrayList<>();
        for (String line : lines) {
            if (!line.startsWith(OUTPUT)) {
                replayed.add(line);
            }
            if (line.startsWith(INPUT) && !line.startsWith(SEED)) {
                run.apply(line.substring(INPUT.length())).stream()
                        .flatMap(String::lines)
                        .map(output -> OUTPUT + (output.isBlank() ? "~" : output.stripTrailing()))
                        .forEach(replayed::add);
            }
        }
        return new Script(replayed);
    }

    /** Auto promises that the computer writes orders, and not which: so only the parts of the game that it changed are kept. */
    Script withoutAdvice() {
        List<String> kept = new ArrayList<>();
        boolean auto = false;
        for (String line : lines) {
            auto = line.startsWith(INPUT) ? line.endsWith(":auto") : auto;
            kept.add(
                    auto && line.contains("saved: ")
                            ? line.replaceAll("(state\\.(?:briefs|sheets\\.\\d))[^;]*(?:; \\1[^;]*)*", "$1")
                            : line);
        }
        return new Script(kept);
    }

    /** Which of a reply's messages are new and which are edits is layout, and so is a menu's prompt. Who sees the reply is not. */
    Script withoutLayout() {
        List<String> kept = new ArrayList<>();
        String source = "";
        for (String line : lines) {
            source = line.startsWith(INPUT) ? (line.contains("control private") ? "private" : "public") : source;
            kept.add(
                    line.matches("  (ok|refused)(, \\w+)+")
                            ? Stream.of(line.replace("replace", source).split(", ", -1))
                                    .filter(it -> !it.equals("controls"))
                                    .distinct()
                                    .collect(Collectors.joining(", "))
                            : line.replace("as far as he can", "a full move")
                                    .replace("He is…", "Say who is touching…"));
        }
        return new Script(kept);
    }

    /** Reports only the first difference, as the later ones usually follow from it. */
    void assertSameAs(Script expected, String name) {
        String input = "";
        for (int i = 0; i < Math.min(lines.size(), expected.lines.size()); i++) {
            assertThat(lines.get(i))
                    .as("%s, line %d, after %s", name, i + 1, input)
                    .isEqualTo(expected.lines.get(i));
            input = lines.get(i).startsWith(INPUT) ? lines.get(i) : input;
        }
        assertThat(lines.size()).as("the lines of %s", name).isEqualTo(expected.lines.size());
    }
}
