package montjoy.bot.discord;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.Markup;
import montjoy.bot.hosting.Finding;
import montjoy.bot.narrate.Words;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.requests.RestConfig;
import okhttp3.Request;
import okhttp3.Response;

/** Asks Discord how the application is set up. It only reads, and does not log in, so it can run beside the bot. */
public record DiscordCheck(Connection connection, List<CommandSpec> commands) {
    private static final String TOKEN = "Token";
    private static final String INSTALL = "Install settings";
    private static final String PERMISSIONS = "Permissions";
    private static final String COMMANDS = "Commands";
    private static final int MOST_SERVERS = 10;
    private static final ObjectMapper JSON = new ObjectMapper();

    private static final class Refused extends IOException {
        private static final long serialVersionUID = 1;

        final int status;

        Refused(int status) {
            super("it answered " + status);
            this.status = status;
        }
    }

    public List<Finding> run() {
        List<Finding> findings = new ArrayList<>();
        JsonNode application;
        try {
            findings.add(Finding.ok(
                    TOKEN,
                    "Discord knows it as "
                            + Markup.oneLine(get("users/@me").path("username").asText()) + "."));
            application = get("applications/@me");
        } catch (IOException e) {
            findings.add(Finding.mend(
                    TOKEN,
                    e instanceof Refused refused && refused.status == 401
                            ? Login.REJECTED
                            : "Discord cannot be asked (" + e.getMessage() + "). Check this machine's network"
                                    + (connection.apiUrl() == null ? "." : ", and DISCORD_API_URL.")));
            return findings;
        }
        String id = application.path("id").asText();
        findings.addAll(install(application));
        try {
            findings.addAll(permissions(get("users/@me/guilds"), id));
        } catch (IOException e) {
            findings.add(Finding.note(PERMISSIONS, "They could not be checked: " + e.getMessage() + "."));
        }
        try {
            findings.add(registered(get("applications/" + id
                    + (connection.guildId() == null ? "" : "/guilds/" + connection.guildId()) + "/commands")));
        } catch (IOException e) {
            findings.add(Finding.mend(
                    COMMANDS,
                    "They could not be listed (" + e.getMessage()
                            + "). If DISCORD_GUILD_ID is set, invite the bot there with " + Invite.toServer(id)));
        }
        return findings;
    }

    private static List<Finding> install(JsonNode application) {
        List<Finding> findings = new ArrayList<>();
        if (!application.path("interactions_endpoint_url").asText("").isEmpty()) {
            findings.add(
                    Finding.mend(
                            INSTALL,
                            "Clear Interactions Endpoint URL on the portal's General Information page. While it is set, no command reaches the bot."));
        }
        if (application.path("bot_require_code_grant").asBoolean()) {
            findings.add(
                    Finding.mend(
                            INSTALL,
                            "Turn off Requires OAuth2 Code Grant on the portal's Bot page. While it is on, the invite link fails."));
        }
        JsonNode given = application.at("/integration_types_config/0/oauth2_install_params");
        JsonNode defaults = given.isObject() ? given : application.path("install_params");
        String where = "On the portal's Installation page, under Default Install Settings and Guild Install, ";
        List<String> lacking = lacking(defaults.path("permissions").asLong(), Invite.NEEDED);
        if (!defaults.isObject()) {
            findings.add(Finding.ok(
                    INSTALL,
                    "There is no Add App button. Invite the bot with "
                            + Invite.toServer(application.path("id").asText())));
        } else if (defaults.path("scopes")
                .valueStream()
                .noneMatch(it -> it.asText().equals("bot"))) {
            findings.add(Finding.mend(
                    INSTALL,
                    "Add App would install the commands without the bot, which then cannot post reminders. " + where
                            + "add the scope bot, with " + Words.and(lacking(0, Invite.NEEDED)) + "."));
        } else {
            findings.add(
                    lacking.isEmpty()
                            ? Finding.ok(INSTALL, "Add App brings the bot and its permissions.")
                            : Finding.mend(INSTALL, where + "add " + Words.and(lacking) + "."));
        }
        return findings;
    }

    private List<Finding> permissions(JsonNode servers, String application) {
        String only = connection.guildId();
        List<JsonNode> joined = servers.valueStream()
                .filter(it -> only == null || it.path("id").asText().equals(only))
                .toList();
        if (joined.isEmpty()) {
            return List.of(Finding.mend(
                    PERMISSIONS,
                    "The bot is " + (only == null ? "in no server" : "not in server " + only + " (DISCORD_GUILD_ID)")
                            + ". Invite it with " + Invite.toServer(application)));
        }
        List<Finding> findings = new ArrayList<>();
        for (JsonNode server : joined) {
            long held = server.path("permissions").asLong();
            String name = Markup.oneLine(server.path("name").asText());
            if (!lacking(held, Invite.NEEDED).isEmpty()) {
                findings.add(Finding.mend(
                        PERMISSIONS,
                        "In " + name + ", give the bot's role " + Words.and(lacking(held, Invite.NEEDED)) + "."));
            } else if (!lacking(held, Set.of(Invite.THREADS)).isEmpty()) {
                findings.add(Finding.note(
                        PERMISSIONS,
                        "In " + name + " it lacks " + Invite.THREADS.getName()
                                + ", so challenges and leagues are played in their channel."));
            }
        }
        return findings.isEmpty()
                ? List.of(Finding.ok(
                        PERMISSIONS,
                        "It has them in " + Words.count(joined.size(), "server")
                                + ". A channel's own settings can still take them away."))
                : findings.stream()
                        .sorted(Comparator.comparing(Finding::weight).reversed())
                        .limit(MOST_SERVERS)
                        .toList();
    }

    private Finding registered(JsonNode listed) {
        Set<String> known = new HashSet<>();
        for (JsonNode command : listed) {
            known.add(command.path("name").asText());
            command.path("options")
                    .forEach(option -> known.add(command.path("name").asText() + " "
                            + option.path("name").asText()));
        }
        List<String> absent = commands.stream()
                .map(CommandSpec::path)
                .filter(it -> !known.contains(it))
                .map(it -> "/" + it)
                .toList();
        return absent.isEmpty()
                ? Finding.ok(COMMANDS, "All are registered.")
                : Finding.mend(
                        COMMANDS,
                        (absent.size() == commands.size()
                                        ? "None is registered"
                                        : Markup.shorten(Words.and(absent), 200) + (absent.size() == 1 ? " is" : " are")
                                                + " not registered")
                                + ". Start the bot, which registers them, and see that its log says so.");
    }

    private static List<String> lacking(long held, Set<Permission> wanted) {
        Set<Permission> has = Permission.getPermissions(held);
        return wanted.stream()
                .filter(it -> !has.contains(it) && !has.contains(Permission.ADMINISTRATOR))
                .sorted()
                .map(Permission::getName)
                .toList();
    }

    private JsonNode get(String route) throws IOException {
        Request request = new Request.Builder()
                .url(requireNonNullElse(connection.apiUrl(), RestConfig.DEFAULT_BASE_URL)
                                .replaceFirst("/*$", "/")
                        + route)
                .header("Authorization", "Bot " + connection.token())
                .header("User-Agent", RestConfig.USER_AGENT)
                .build();
        try (Response response = JdaInternals.httpClient()
                .callTimeout(Duration.ofSeconds(15))
                .build()
                .newCall(request)
                .execute()) {
            if (!response.isSuccessful()) {
                throw new Refused(response.code());
            }
            return JSON.readTree(response.body().byteStream());
        }
    }
}
