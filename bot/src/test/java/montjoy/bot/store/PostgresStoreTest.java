package montjoy.bot.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Shards;
import montjoy.bot.club.Club;
import montjoy.bot.club.TestDatabase;
import montjoy.bot.config.BadConfig;
import montjoy.bot.hosting.Finding;
import montjoy.bot.session.GameStore;
import montjoy.bot.session.PendingResultStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PostgresStoreTest extends StoreContract {
    @RegisterExtension
    final TestDatabase database = new TestDatabase();

    @Override
    protected Club newClub() {
        return new Club(home, 1, () -> database.open(Shards.ALL));
    }

    @Override
    String everything() throws SQLException {
        StringBuilder all = new StringBuilder();
        for (String table : database.run("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")) {
            all.append(database.run("SELECT t::text FROM " + table + " t"));
        }
        return all.toString();
    }

    @Override
    void overwrite(String snapshot) throws SQLException {
        database.run("UPDATE channels SET snapshot = $$" + snapshot + "$$");
    }

    @Override
    void breakWriting(boolean broken) throws SQLException {
        database.run("ALTER TABLE named "
                + (broken ? "ADD CONSTRAINT full_up CHECK (false) NOT VALID" : "DROP CONSTRAINT full_up"));
    }

    @Test
    void eachTimerIsClaimedByOneProcessUntilItsClaimLapses() {
        IntStream.range(0, 6).forEach(i -> openIn(SERVER, "tent" + i));
        Instant due = club.now().plus(Duration.ofDays(1));

        try (GameStore other = database.open(Shards.ALL)) {
            List<ChannelId> claimed = IntStream.range(0, 12)
                    .parallel()
                    .mapToObj(i -> (i % 2 == 0 ? other : club.store()).timers().due(due, 1, Set.of()))
                    .flatMap(List::stream)
                    .toList();

            assertThat(claimed).hasSize(6).doesNotHaveDuplicates();
            assertThat(other.timers().due(due.plusSeconds(60), 10, Set.of())).isEmpty();
            assertThat(other.timers().due(due.plusSeconds(120), 10, Set.of())).hasSize(6);
        }
    }

    @Test
    void aProcessSeesToTheTimersAndServersOfItsOwnShards() {
        club.start("scenario:duel");
        openIn(SERVER, "tent");
        club.store()
                .unposted()
                .add(new PendingResultStore.Result(CONSOLE, club.game().id(), 1));

        try (GameStore second = database.open(new Shards(2, List.of(1)));
                GameStore first = database.open(new Shards(2, List.of(0)))) {
            assertThat(second.timers().due(club.now().plus(Duration.ofDays(1)), 10, Set.of()))
                    .containsExactly(new ChannelId("tent"));
            assertThat(second.servers().known()).containsExactly(SERVER);
            assertThat(second.unposted().all()).isEmpty();
            assertThat(first.servers().known()).isEmpty();
            assertThat(first.unposted().all()).hasSize(1);
        }
    }

    @Test
    void whileTheDatabaseFailsDiceStillRollAndGamesSaySo() throws SQLException {
        club.start("scenario:duel");
        database.run("ALTER TABLE channels RENAME TO away");

        club.ok("/roll d6");
        assertThat(club.say("/game status").text()).startsWith("I cannot reach the saved games");

        database.run("ALTER TABLE away RENAME TO channels");
        club.ok("/game status");
    }

    @Test
    void aCommitThatFailsAtTheLastMomentIsNotCalledUndone() throws SQLException {
        club.start("scenario:duel");
        database.run(
                "CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NULL; END'");
        database.run(
                "CREATE CONSTRAINT TRIGGER late AFTER INSERT ON log INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION hang_up()");

        assertThat(club.asAwaited().say("/order hold").text()).contains("may or may not have happened");
    }

    @Test
    void tablesOfANewerMontjoyAreRefused() throws SQLException {
        database.run(
                "INSERT INTO flyway_schema_history VALUES (99, '99', 'later', 'SQL', 'V99__later.sql', 0, 'x', now(), 0, true)");

        assertThatThrownBy(() -> database.open(Shards.ALL))
                .isInstanceOf(BadConfig.class)
                .hasMessageContaining("DATABASE_URL");
    }

    @Test
    void libpqsSystemRootsAreJavasOwnAndNoStatementIsPreparedOnTheServer() {
        assertThat(Database.properties(DatabaseUrl.parse("postgres://db/games?sslrootcert=system")
                        .orElseThrow()))
                .containsEntry("sslmode", "verify-full")
                .containsEntry("prepareThreshold", "0")
                .containsKey("sslfactory")
                .doesNotContainKey("sslrootcert");
    }

    @Test
    void theDoctorNamesADatabaseThatCannotBeUsed() throws SQLException {
        DatabaseUrl url = DatabaseUrl.parse(database.url()).orElseThrow();
        assertThat(StoreCheck.of(url).weight()).isEqualTo(Finding.Weight.OK);
        database.run("ALTER TABLE flyway_schema_history RENAME TO other");

        assertThat(StoreCheck.of(url).words()).contains("not Montjoy's");
    }
}
