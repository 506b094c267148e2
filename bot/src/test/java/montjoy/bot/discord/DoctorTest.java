package montjoy.bot.discord;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.club.Programs;
import montjoy.bot.hosting.Finding;
import montjoy.bot.hosting.HealthCheck;
import montjoy.bot.hosting.HealthServer;
import montjoy.bot.web.WebAddress;
import montjoy.bot.web.WebCheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class DoctorTest {
    @RegisterExtension
    final DiscordClub club = new DiscordClub();

    private static final List<CommandSpec> COMMANDS =
            List.of(CommandSpec.of("roll", "Roll"), CommandSpec.of("club league", "League"));
    private static final long ALL_NEEDED = 309237681152L;

    @Test
    void aSoundSetUpHasNothingToMendAndIsOnlyRead() {
        club.discord.application = install("\"bot\", \"applications.commands\"", ALL_NEEDED);
        club.discord.permissions = ALL_NEEDED;
        club.discord.commands = "[{\"name\":\"roll\"},{\"name\":\"club\",\"options\":[{\"name\":\"league\"}]}]";

        assertThat(check(StandIn.TOKEN, null)).hasSize(4).allMatch(it -> it.weight() == Finding.Weight.OK);
        assertThat(club.discord.calls).allMatch(it -> it.route().startsWith("GET"));
        assertThat(club.discord.gateway.logins).hasValue(0);
    }

    @Test
    void eachFaultIsNamedWithWhatToDo() {
        club.discord.application = install("\"applications.commands\"", 0)
                .replaceFirst("\\{", "{\"interactions_endpoint_url\":\"https://club.example\",");
        club.discord.permissions = ALL_NEEDED - (1 << 15);
        club.discord.commands = "[{\"name\":\"roll\"},{\"name\":\"club\"}]";

        assertThat(faults(StandIn.TOKEN, null))
                .contains(
                        "Interactions Endpoint URL",
                        "add the scope bot",
                        "role Attach Files",
                        "/club league is not registered");
        assertThat(faults(StandIn.TOKEN, "77")).contains("not in server 77", "client_id=100");
        assertThat(faults("a.wrong.token", null)).contains("Reset the token").doesNotContain("a.wrong.token");
    }

    @Test
    void theCommandChecksEveryPartAndExitsWithOneIfAnyNeedsMending(@TempDir Path home) throws Exception {
        Path file = Files.createFile(home.resolve("games"));
        ProcessBuilder doctor = new ProcessBuilder(Programs.montjoy("128m", "doctor"))
                .directory(home.toFile())
                .redirectErrorStream(true);
        doctor.environment().keySet().removeIf(it -> it.matches("(DISCORD|DATABASE|WEB|MONTJOY)_.*"));
        Files.writeString(home.resolve(".env"), "MONTJOY_DATA=games\nWEB_PORT=0\n");
        Process process = doctor.start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains(
                        "MEND  Token: DISCORD_TOKEN is not set",
                        file.getFileName() + " is not a folder",
                        "Maps can be drawn",
                        "Set WEB_URL",
                        "leads to it",
                        "3 things to mend");
        assertThat(process.waitFor()).isEqualTo(1);
    }

    @Test
    void aPortThatAnotherProgramHasIsNamedButARunningBotsIsNot() throws IOException {
        HttpServer other = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        other.start();
        int port = other.getAddress().getPort();
        try (HealthServer ours = new HealthServer(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), Map.of("store", () -> true), Map.of())) {
            assertThat(HealthCheck.of(ours.port()).weight()).isEqualTo(Finding.Weight.OK);
            assertThat(HealthCheck.of(port).words()).contains("Set HEALTH_PORT");
            assertThat(new WebCheck(new WebAddress(WebAddress.LOOPBACK, port, null)).run())
                    .anyMatch(it -> it.words().contains("Set WEB_PORT"));
        } finally {
            other.stop(0);
        }
    }

    private static String install(String scopes, long permissions) {
        return "{\"id\":\"100\",\"integration_types_config\":{\"0\":{\"oauth2_install_params\":{\"scopes\":[" + scopes
                + "],\"permissions\":\"" + permissions + "\"}}}}";
    }

    private List<Finding> check(String token, String server) {
        return new DiscordCheck(club.discord.connection(token, server), COMMANDS).run();
    }

    private String faults(String token, String server) {
        return check(token, server).stream()
                .filter(it -> it.weight() == Finding.Weight.MEND)
                .map(Finding::words)
                .collect(joining("\n"));
    }
}
