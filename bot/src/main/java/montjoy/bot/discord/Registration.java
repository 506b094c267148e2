package montjoy.bot.discord;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import montjoy.bot.chat.CommandSpec;
import montjoy.bot.chat.ServerId;
import montjoy.bot.chat.Shards;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.events.guild.GuildAvailableEvent;
import net.dv8tion.jda.api.events.guild.GuildJoinEvent;
import net.dv8tion.jda.api.events.guild.GuildLeaveEvent;
import net.dv8tion.jda.api.events.guild.GuildReadyEvent;
import net.dv8tion.jda.api.events.session.ReadyEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataArray;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tells Discord the commands, for everywhere or for one server. Discord keeps the two lists apart and shows both, so the
 * one that is not in use is emptied.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Each chain ends by logging its own failure.
final class Registration extends ListenerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(Registration.class);
    private static final int QUICK_TRIES = 4;
    private static final int LATER_SECONDS = 600;

    /** A bot in more servers than this is past being tried out in one, and a request to each would be waste. */
    private static final int MOST_SERVERS_SWEPT = 10;

    /** The type of the command that Discord makes when Activities are turned on. A list that leaves it out is refused. */
    private static final int ENTRY_POINT = 4;

    private static final List<String> ENTRY_POINT_KEYS =
            List.of("name", "description", "type", "handler", "integration_types", "contexts");

    private final List<CommandSpec> commands;
    private final @Nullable String onlyServer;
    private volatile boolean missing;

    Registration(List<CommandSpec> commands, @Nullable String onlyServer) {
        this.commands = commands;
        this.onlyServer = onlyServer;
    }

    /** Whether the commands could not be registered, and so may not be on offer. */
    boolean missing() {
        return missing;
    }

    @Override
    public void onReady(ReadyEvent event) {
        JDA jda = event.getJDA();
        Shards shard = GuildMembership.shard(jda);
        if (onlyServer == null) {
            if (shard.ids().contains(0)) {
                register(jda, () -> everywhere(jda, ours()), 0);
            }
            if (jda.getGuildCache().size() * shard.total() <= MOST_SERVERS_SWEPT) {
                jda.getGuilds().forEach(guild -> quietly(inServer(guild, DataArray.empty())));
            }
            return;
        }
        Guild guild = jda.getGuildById(onlyServer);
        if (guild != null) {
            registerIn(guild);
        } else if (shard.holds(new ServerId(onlyServer))) {
            missing = true;
            LOG.warn(
                    JdaInternals.unavailableServers(jda).contains(onlyServer)
                            ? "Server {} (DISCORD_GUILD_ID) is unavailable. Its commands will be registered when it is back."
                            : "The bot is not in server {} (DISCORD_GUILD_ID). Its commands will appear there once it is invited.",
                    onlyServer);
        }
    }

    @Override
    public void onGuildJoin(GuildJoinEvent event) {
        registerIn(event.getGuild());
    }

    @Override
    public void onGuildAvailable(GuildAvailableEvent event) {
        registerIn(event.getGuild());
    }

    /** JDA tells of some servers that were down at login in this way. */
    @Override
    public void onGuildReady(GuildReadyEvent event) {
        if (missing) {
            registerIn(event.getGuild());
        }
    }

    @Override
    public void onGuildLeave(GuildLeaveEvent event) {
        if (event.getGuild().getId().equals(onlyServer)) {
            missing = true;
        }
    }

    private void registerIn(Guild guild) {
        if (guild.getId().equals(onlyServer)) {
            register(guild.getJDA(), () -> inServer(guild, ours()), 0);
            quietly(everywhere(guild.getJDA(), DataArray.empty()));
        }
    }

    /** JDA does not retry a 500, and a bot with no commands is of no use. */
    private void register(JDA jda, Supplier<CompletableFuture<DataArray>> send, int failed) {
        send.get().whenComplete((done, failure) -> {
            if (failure == null) {
                missing = false;
                LOG.info("Registered {} commands", done.length());
                return;
            }
            boolean soon = FailureKind.of(failure) == FailureKind.PASSING && failed + 1 < QUICK_TRIES;
            if (!soon) {
                missing = true;
                LOG.error(
                        "Could not register the commands, and will try again in ten minutes: {}",
                        FailureKind.describe(failure));
            }
            CompletableFuture.delayedExecutor(soon ? (failed + 1L) * (failed + 1) : LATER_SECONDS, TimeUnit.SECONDS)
                    .execute(() -> {
                        if (jda.getStatus() != JDA.Status.SHUTDOWN) {
                            register(jda, send, failed + 1);
                        }
                    });
        });
    }

    private DataArray ours() {
        return DataArray.empty().addAll(SlashCommands.of(commands, onlyServer != null));
    }

    private static CompletableFuture<DataArray> everywhere(JDA jda, DataArray list) {
        String application = jda.getSelfUser().getApplicationId();
        return FollowUpSender.fetch(
                        () -> JdaInternals.list(jda, Route.Interactions.GET_COMMANDS.compile(application), null))
                .thenCompose(present -> {
                    present.stream(DataArray::getObject)
                            .filter(it -> it.getInt("type", 1) == ENTRY_POINT)
                            .forEach(it -> {
                                it.keys().retainAll(ENTRY_POINT_KEYS);
                                list.add(it);
                            });
                    return FollowUpSender.fetch(() ->
                            JdaInternals.list(jda, Route.Interactions.UPDATE_COMMANDS.compile(application), list));
                });
    }

    private static CompletableFuture<DataArray> inServer(Guild guild, DataArray list) {
        JDA jda = guild.getJDA();
        return FollowUpSender.fetch(() -> JdaInternals.list(
                jda,
                Route.Interactions.UPDATE_GUILD_COMMANDS.compile(
                        jda.getSelfUser().getApplicationId(), guild.getId()),
                list));
    }

    private static void quietly(CompletableFuture<DataArray> emptying) {
        emptying.exceptionally(failure -> {
            LOG.debug("Could not remove old commands: {}", FailureKind.describe(failure));
            return DataArray.empty();
        });
    }
}
