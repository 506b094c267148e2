package montjoy.bot.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import montjoy.bot.club.ClubNight;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The files are frozen. If this fails, migrate old saves; do not write the files again. */
class FrozenClubTest extends ClubNight {
    private static final Path SAMPLE = Path.of("src/test/resources/saves/format-2-club");

    @BeforeEach
    void restoreTheClub() throws IOException {
        try (Stream<Path> all = Files.walk(SAMPLE)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                Path copy = club.data().resolve(SAMPLE.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
        club.restart();
    }

    @Test
    void theClubKeepsItsLadderLeagueAndSettings() {
        assertThat(club.as("Ann").ok("/club standings").text()).contains("Ann", "1516", "Bob", "1484");
        assertThat(club.ok("/club league").text()).contains("Signed up: Ann and Bob");
        assertThat(club.ok("/club settings").text()).contains("strict");
    }

    @Test
    void aProfileKeepsItsResultsRollsAndLinks() {
        assertThat(club.as("Ann").ok("/me stats").result()).containsEntry("won", 1);
        assertThat(club.ok("/roll stab").text()).contains("2d6+1");
        assertThat(club.store()
                        .profiles()
                        .profileOrEmpty(club.caller().player().id())
                        .links())
                .hasSize(1);
    }

    @Test
    void aGameThatWaitsForAPlayersDiePlaysOnWithTheUmpiresSecrets() {
        assertThat(club.as("Bob").ok("/umpire notes").text()).contains("Take the letter", "sun in his eyes");
        club.as("Ann").ok("/game status");
        assertThat(club.ok("press 6").text()).contains("D'Artagnan goes for Rochefort");
    }
}
