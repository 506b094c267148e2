package montjoy.bot.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import montjoy.bot.Montjoy;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Outbox;
import montjoy.bot.chat.Responder;
import montjoy.bot.chat.ServerId;
import montjoy.bot.session.Game;
import montjoy.bot.session.PendingResultStore;
import montjoy.bot.session.Servers;
import montjoy.bot.store.FileStore;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A result that Discord would not take at the time reaches its channel at the next chance. */
class OutageTest {
    private static final String LATE = "-# In case you missed it";

    @RegisterExtension
    final DiscordClub club = new DiscordClub();

    @TempDir
    Path data;

    private Client anne;

    @BeforeEach
    void startADuel() {
        club.start(data);
        anne = club.as(Person.ANNE, Place.TEXT);
        anne.slash("game new", "scenario:duel");
        anne.slash("game join");
        anne.slash("game join", "side:Guards");
        anne.slash("game start");
        club.discord.posts.forEach(post -> post.deleted = true);
    }

    @Test
    void itIsPostedUnpromptedWithItsPanelOnceDiscordIsBack() {
        loseAResult(500, 0);

        club.after(Duration.ofSeconds(5));
        club.after(Duration.ofMinutes(5));

        assertThat(shown().get(0).text).startsWith(LATE).contains(" holds.");
        assertThat(shown()).hasSize(2).last().satisfies(post -> {
            assertThat(post.labels()).contains("Hold");
            assertThat(post.files).hasSize(1);
            assertThat(post.pinged).containsExactly(Person.ANNE.id());
        });
        assertThat(data.resolve("unposted")).isEmptyDirectory();
    }

    @Test
    void itOutlivesARestart() {
        loseAResult(500, 0);
        club.stop();
        club.start(data);

        club.after(Duration.ZERO);

        assertThat(shown()).filteredOn(post -> post.text.startsWith(LATE)).hasSize(1);
    }

    @Test
    void whereTheBotMayNotPostItTriesOnceAndThenWaitsForTheNextCommand() {
        loseAResult(404, 10062);
        club.discord.fail(call -> call.route().contains("/channels/"), 403, 50001);
        club.discord.calls.clear();

        club.after(Duration.ofHours(1));
        club.after(Duration.ofHours(2));
        assertThat(club.discord.calls).hasSize(1);
        anne.slash("order", "orders:hold");

        assertThat(shown()).hasSize(2).first().satisfies(post -> {
            assertThat(post.text).startsWith(LATE).contains(" holds.");
            assertThat(post.labels()).isEmpty();
        });
        assertThat(data.resolve("unposted")).isEmptyDirectory();
    }

    @Test
    void aResultThatAnotherProcessLeftUnpostedIsTakenOn() {
        FileStore other = new FileStore(data, Montjoy.RULE_SETS);
        ChannelId channel = new ChannelId(Place.TEXT.id());
        Game game = other.peek(channel).orElseThrow();
        other.unposted().add(new PendingResultStore.Result(channel, game.id(), game.revision()));

        club.after(Duration.ofMinutes(5));
        assertThat(shown()).isEmpty();
        club.after(Duration.ofMinutes(5));

        assertThat(shown()).hasSize(2).first().matches(post -> post.text.contains("Turn 1."));
    }

    @Test
    void aSaveThatACrashCutShortDoesNotSignForTheOneThatTakesItsRevision() {
        club.stop();
        FileStore store = new FileStore(data, Montjoy.RULE_SETS);
        ChannelId channel = new ChannelId(Place.TEXT.id());
        Game game = store.peek(channel).orElseThrow();
        PendingResultStore.Result next = new PendingResultStore.Result(channel, game.id(), game.revision() + 1);
        store.unposted().add(next);
        Responder bot = club.montjoy(data);
        club.start(bot, DiscordClub.PATIENT, null);
        CompletableFuture<Void> posting = new CompletableFuture<>();
        CompletableFuture<Optional<Outbox.Undelivered>> posted = new CompletableFuture<>();
        CompletableFuture<Void> round = bot.tick((to, messages) -> {
            posting.complete(null);
            return posted;
        });
        posting.join();

        loseAResult(500, 0);
        posted.complete(Optional.empty());
        round.join();

        assertThat(store.unposted().all()).containsExactly(next);
    }

    @Test
    void a429IsWaitedOut() {
        club.discord.failOnce(Call::isCallback, 429, 0, false);

        anne.slash("order", "orders:hold");

        assertThat(shown()).singleElement().matches(post -> !post.text.startsWith(LATE));
    }

    @Test
    void aCommandSentWhileTheGatewayIsDownIsCarriedOutOnceWithNoNewLogin() {
        club.discord.gateway.drop();

        anne.slash("order", "orders:hold");

        assertThat(shown()).hasSize(1);
        assertThat(club.discord.gateway.logins).hasValue(1);
    }

    @Test
    void beingRemovedFromAServerIsNotedEvenIfItHappensWhileTheBotIsDown() {
        Servers servers = new FileStore(data, Montjoy.RULE_SETS).servers();
        club.discord.gateway.dispatch("GUILD_DELETE", DataObject.empty().put("id", Place.SERVER));
        StandIn.until("it has left", () -> servers.departures().containsKey(new ServerId(Place.SERVER)));
        club.discord.gateway.dispatch("GUILD_CREATE", Gateway.server(Place.SERVER));
        StandIn.until("it is back", () -> servers.departures().isEmpty());

        club.stop();
        club.discord.gateway.servers = List.of(Place.SECOND_SERVER);
        club.start(data);
        StandIn.until("it has left again", () -> !servers.departures().isEmpty());
        club.after(Duration.ofDays(30));

        assertThat(data.resolve("channels")).isEmptyDirectory();
    }

    private void loseAResult(int status, int code) {
        club.discord.fail(call -> true, status, code);
        anne.slash("order", "orders:hold");
        club.discord.mend();
        assertThat(shown()).isEmpty();
    }

    private List<Post> shown() {
        return club.discord.publicPosts(Place.TEXT);
    }
}
