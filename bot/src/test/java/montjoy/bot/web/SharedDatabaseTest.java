package montjoy.bot.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import montjoy.bot.chat.Shards;
import montjoy.bot.club.Club;
import montjoy.bot.club.Page;
import montjoy.bot.club.TestDatabase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class SharedDatabaseTest {
    @RegisterExtension
    final TestDatabase database = new TestDatabase();

    @Test
    void aLinkFromOneProcessPlaysThroughAnother(@TempDir Path home) {
        try (Club one = club(home, 1);
                Club other = club(home, 2)) {
            one.start("scenario:tavern");
            Page here = one.asAwaited().page("/table");
            Page there = new Page(other.as("Eve").page("/table").site() + "#" + here.token());
            JsonNode view = here.view();
            CompletableFuture<Page.Got> next = here.nextView();
            Map<String, String> hold = Map.of("kind", "typed", "text", "hold");

            assertThat(there.act(hold, view).json().get("ok").asBoolean()).isTrue();

            assertThat(next.join().json().get("view")).isEqualTo(there.view());
            assertThat(here.act(hold, view).json().get("ok").asBoolean()).isFalse();
            one.page("/table");
            assertThat(there.status()).isEqualTo(401);
        }
    }

    private Club club(Path home, int number) {
        return new Club(home.resolve("club" + number), number, () -> database.open(Shards.ALL)).withWebTable();
    }
}
