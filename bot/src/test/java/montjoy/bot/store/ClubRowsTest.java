package montjoy.bot.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import montjoy.bot.chat.Shards;
import montjoy.bot.club.Club;
import montjoy.bot.club.TestDatabase;
import montjoy.bot.session.GameStore;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ClubRowsTest extends ClubContract {
    @RegisterExtension
    final TestDatabase database = new TestDatabase();

    @Override
    GameStore open() {
        return database.open(Shards.ALL);
    }

    @Test
    void aDatabaseOfTheFirstSchemaIsMigratedAndItsGameIsCounted() throws Exception {
        DatabaseUrl url = DatabaseUrl.parse(database.url()).orElseThrow();
        Flyway.configure()
                .dataSource(url.jdbc(), null, null)
                .jdbcProperties(url.properties())
                .locations("classpath:database")
                .target("1")
                .load()
                .migrate();
        try (InputStream save = getClass().getResourceAsStream("/saves/format-1/game.json")) {
            database.run("INSERT INTO channels VALUES ('console', 'console', NULL, 0, 0, $json$"
                    + new String(save.readAllBytes(), UTF_8) + "$json$)");
        }

        try (Club club = new Club(home, 1, this::open)) {
            club.as("Bob").concede();

            assertThat(club.standings()).containsExactly("Ann 1516 1 0 0", "Bob 1484 0 0 1");
        }
    }
}
