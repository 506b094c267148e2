package montjoy.bot.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import montjoy.bot.Montjoy;
import montjoy.bot.club.Club;
import montjoy.bot.session.GameStore;
import org.junit.jupiter.api.Test;

class ClubFilesTest extends ClubContract {
    @Override
    GameStore open() {
        return new FileStore(home.resolve("data"), Montjoy.RULE_SETS);
    }

    @Test
    void aDamagedClubIsKeptAndCountsItsGamesOnceItIsMended() throws IOException {
        try (Club club = new Club(home, 1)) {
            club.ok("/club settings pace:strict");
            Path file = home.resolve("data/clubs/console.json");
            String sound = Files.readString(file);
            Files.writeString(file, "{");
            club.start("scenario:duel");
            club.concede();
            assertThat(club.refused("/club standings")).contains("cannot be read");
            assertThat(file).hasContent("{");

            Files.writeString(file, sound);
            club.skip(Duration.ofMinutes(2));

            assertThat(club.standings()).hasSize(2);
        }
    }
}
