package montjoy.bot.released;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.club.Club;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Controls stay in channels for years, so every form of id that a release wrote must keep its meaning. */
class ReleasedControlsTest {
    private static final Path SAMPLES = Path.of("src/test/resources/controls/format-1.txt");
    private static final String HEADING = "== ";

    static Stream<Arguments> scenes() throws IOException {
        List<List<String>> scenes = new ArrayList<>();
        for (String line : Script.read(SAMPLES).lines()) {
            if (line.startsWith(HEADING)) {
                scenes.add(new ArrayList<>());
            }
            if (!scenes.isEmpty()) {
                scenes.get(scenes.size() - 1).add(line);
            }
        }
        return scenes.stream().map(lines -> Arguments.of(lines.get(0).substring(HEADING.length()), new Script(lines)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("scenes")
    void aReleasedControlDoesWhatItDid(String name, Script expected, @TempDir Path home) {
        try (Club club = new Club(home, expected.seed())) {
            expected.replay(new FrozenPositions(club)::run)
                    .withoutAdvice()
                    .withoutLayout()
                    .assertSameAs(expected.withoutAdvice().withoutLayout(), name);
        }
    }
}
