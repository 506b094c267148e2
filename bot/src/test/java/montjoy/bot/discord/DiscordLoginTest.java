package montjoy.bot.discord;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import montjoy.bot.config.BadConfig;
import net.dv8tion.jda.api.utils.data.DataArray;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class DiscordLoginTest {
    private static final int GUILDS = 1;
    private static final String EVERYWHERE = "PUT /applications/100/commands";
    private static final String ONE_SERVER = "PUT /applications/100/guilds/500/commands";

    @RegisterExtension
    final DiscordClub club = new DiscordClub();

    @Test
    void asksForNoIntentsAndLogsAnInviteWithFivePermissions(@TempDir Path data) {
        club.start(data);

        assertThat(club.discord.gateway.intents).isEqualTo(GUILDS);
        long viewSendAttachAndThreads = (1L << 10) | (1L << 11) | (1L << 15) | (1L << 35) | (1L << 38);
        assertThat(club.log())
                .anyMatch(line -> line.endsWith("https://discord.com/oauth2/authorize?client_id=100"
                        + "&scope=bot+applications.commands&permissions=" + viewSendAttachAndThreads))
                .noneMatch(line -> line.contains(StandIn.TOKEN));
    }

    @Test
    void registersEverywhereEvenIfTheFirstTryFails(@TempDir Path data) {
        club.discord.failOnce(call -> call.route().equals(EVERYWHERE), 500, 0, false);

        List<Call> lists = club.start(club.montjoy(data), DiscordClub.PATIENT, null);

        assertThat(names(lists, EVERYWHERE)).contains("game", "order", "map", "roll", "quick", "odds", "rules", "help");
        assertThat(names(lists, ONE_SERVER)).isEmpty();
    }

    @Test
    void registersInOneServerOnlyWhenToldTo() {
        List<Call> lists = club.start(new Scripted(), DiscordClub.PATIENT, Place.SERVER);

        assertThat(names(lists, ONE_SERVER)).containsExactly("go");
        assertThat(names(lists, EVERYWHERE)).isEmpty();
    }

    @Test
    void anEntryPointCommandIsKeptInEitherList() {
        club.discord.commands =
                "[{\"id\":\"7\",\"type\":4,\"name\":\"launch\",\"handler\":2},{\"type\":1,\"name\":\"old\"}]";
        assertThat(names(club.start(new Scripted(), DiscordClub.PATIENT, null), EVERYWHERE))
                .containsExactly("go", "launch");
        club.stop();
        assertThat(names(club.start(new Scripted(), DiscordClub.PATIENT, Place.SERVER), EVERYWHERE))
                .containsExactly("launch");
    }

    @Test
    void aServerThatIsDownAtLoginIsAFaultUntilItComesBackAndGetsItsCommands() {
        club.discord.gateway.down = true;
        club.bot = new DiscordBot(club.discord.connection(StandIn.TOKEN, Place.SERVER), new Scripted());
        StandIn.until("the commands are missed", club.bot::commandsMissing);
        assertThat(club.bot.serversStuck(Instant.now())).isFalse();
        assertThat(club.bot.serversStuck(Instant.now().plusSeconds(180))).isTrue();

        club.discord.gateway.dispatch("GUILD_CREATE", Gateway.server(Place.SERVER));

        StandIn.until("they are registered", () -> !club.bot.commandsMissing());
        assertThat(club.discord.calls).anyMatch(call -> call.route().equals(ONE_SERVER));
        assertThat(club.bot.serversStuck(Instant.now().plusSeconds(180))).isFalse();
    }

    @Test
    void aRefusedRegistrationIsAFault() {
        club.discord.fail(call -> call.route().equals(EVERYWHERE), 400, 50035);
        club.bot = new DiscordBot(club.discord.connection(StandIn.TOKEN, null), new Scripted());

        StandIn.until("the commands are missed", club.bot::commandsMissing);
        StandIn.until("it is logged", () -> club.log().stream().anyMatch(it -> it.contains("Could not register")));
        assertThat(club.bot.serversStuck()).isFalse();
    }

    @Test
    void aGameInAServerWithoutTheBotComesWithTheInviteLink(@TempDir Path data) {
        club.start(data);

        assertThat(club.as(Person.ANNE, Place.ELSEWHERE).slash("game new").posts)
                .anyMatch(it -> it.isPrivate && it.text.contains("scope=bot"));
        assertThat(club.as(Person.ANNE, Place.TEXT).slash("game new").posts)
                .noneMatch(it -> it.text.contains("scope=bot"));
    }

    @Test
    void aRejectedTokenIsOneClearLine() {
        assertThatThrownBy(() -> new DiscordBot(club.discord.connection("a.wrong.token", null), new Scripted()))
                .isInstanceOf(BadConfig.class)
                .hasMessageStartingWith("Discord rejected DISCORD_TOKEN.")
                .hasMessageNotContainingAny("\n", "a.wrong.token");
        assertThat(club.log()).isEmpty();
    }

    @Test
    void soIsATokenThatTheGatewayRejects() {
        club.discord.gateway.refusal = 4004;
        club.bot = new DiscordBot(club.discord.connection(StandIn.TOKEN, null), new Scripted());

        assertThatThrownBy(club.bot::awaitShutdown)
                .isInstanceOf(BadConfig.class)
                .hasMessageStartingWith("Discord rejected DISCORD_TOKEN.");
    }

    private static List<String> names(List<Call> lists, String route) {
        Call list = lists.stream()
                .filter(call -> call.route().equals(route))
                .findFirst()
                .orElseThrow();
        return DataArray.fromJson(list.json()).stream(DataArray::getObject)
                .map(it -> it.getString("name"))
                .toList();
    }
}
