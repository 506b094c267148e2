package montjoy.bot.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import montjoy.bot.club.TestDatabase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ShardsTest {
    @RegisterExtension
    final TestDatabase database = new TestDatabase();

    @RegisterExtension
    final DiscordClub club = new DiscordClub();

    @TempDir
    Path home;

    @Test
    void twoProcessesShareOneDatabaseAndEachServesItsOwnServers() throws Exception {
        club.discord.gateway.servers = List.of(Place.SERVER, Place.SECOND_SERVER);
        try (Hosted first = shard(0);
                Hosted second = shard(1)) {
            first.ready();
            second.ready();
            for (Place place : List.of(Place.TEXT, Place.ABROAD)) {
                Exchange game = club.as(Person.ANNE, place).fire("game learn", "scenario:skirmish");
                StandIn.until(
                        "the game has begun",
                        () -> game.posts.stream().anyMatch(post -> post.labels().contains("Details")));
            }
            Exchange list = club.as(Person.ANNE, Place.DM).fire("me games");
            StandIn.until(
                    "both are listed",
                    () -> list.posts.stream().anyMatch(post -> post.text.lines().count() == 2));

            // As if days had passed.
            database.run(
                    "UPDATE channels SET due = now(), snapshot = regexp_replace(snapshot, '\"since\" : \\d+', '\"since\" : 1')");
            StandIn.until("both are reminded", () -> reminders().size() >= 2);
            first.process().destroy();
            second.process().destroy();
            first.exit();
            second.exit();

            assertThat(reminders()).containsExactlyInAnyOrder(Place.TEXT, Place.ABROAD);
            assertThat(first.logged())
                    .contains("channel=" + Place.TEXT.id())
                    .doesNotContain(Place.ABROAD.id(), "ERROR");
            assertThat(second.logged())
                    .contains("channel=" + Place.ABROAD.id())
                    .doesNotContain(Place.TEXT.id(), "ERROR");
            assertThat(club.discord.calls)
                    .filteredOn(call -> call.route().equals("PUT /applications/100/commands"))
                    .hasSize(1);
            assertThat(home.resolve("data")).doesNotExist();
        }
    }

    private Hosted shard(int id) throws IOException {
        return Hosted.launch(
                club.discord,
                home,
                Map.of(
                        "DATABASE_URL",
                        database.url(),
                        "SHARD_TOTAL",
                        "2",
                        "SHARD_IDS",
                        String.valueOf(id),
                        "LOG_LEVEL",
                        "debug"));
    }

    private List<Place> reminders() {
        return club.discord.posts.stream()
                .filter(post -> post.text.startsWith("⏰"))
                .map(post -> post.place)
                .toList();
    }
}
