package montjoy.bot.discord;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import montjoy.bot.config.BadConfig;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.http.HttpRequestEvent;
import net.dv8tion.jda.api.events.interaction.GenericInteractionCreateEvent;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.exceptions.InvalidTokenException;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;
import net.dv8tion.jda.api.sharding.ShardManager;
import net.dv8tion.jda.api.utils.ConcurrentSessionController;
import okhttp3.ConnectionPool;

/** Starts this process's shards. It asks for no gateway intents: interactions need none. */
final class Login {
    static final String REJECTED =
            "Discord rejected DISCORD_TOKEN. Reset the token in the Developer Portal, as docs/discord.md shows.";

    /** JDA keeps five, so in a burst most replies would each open a connection. */
    private static final int IDLE_CONNECTIONS = 32;

    private Login() {}

    /** It returns once the token is accepted, and the shards connect in the background. */
    static ShardManager start(Connection connection, Interactions interactions, List<EventListener> others) {
        // Failures are logged by kind, so a stack trace taken at every request would never be read.
        RestAction.setPassContext(false);
        DefaultShardManagerBuilder builder = DefaultShardManagerBuilder.createLight(connection.token(), List.of())
                .setShardsTotal(connection.shards().total())
                .setShards(connection.shards().ids())
                .setEnableShutdownHook(false)
                .setHttpClientBuilder(NoDelaySocketFactory.client()
                        .connectionPool(new ConnectionPool(IDLE_CONNECTIONS, 10, TimeUnit.SECONDS)))
                .addEventListeners(hearing(interactions, Login::isRequest))
                .addEventListeners(others.stream()
                        .map(it -> hearing(it, event -> !isRequest(event)))
                        .toArray());
        String api = connection.apiUrl();
        if (api != null) {
            builder.setRestConfig(new RestConfig().setBaseUrl(api));
        }
        String gateway = connection.gatewayUrl();
        if (gateway != null) {
            builder.setSessionController(new ConcurrentSessionController() {
                @Override
                public String getGateway() {
                    return gateway;
                }

                @Override
                public ShardedGateway getShardedGateway(JDA jda) {
                    return new ShardedGateway(gateway, connection.shards().total());
                }
            });
        }
        try {
            return builder.build();
        } catch (InvalidTokenException rejected) {
            throw new BadConfig(REJECTED);
        } catch (ErrorResponseException refusal) {
            throw new BadConfig(
                    refusal.getResponse().code == 401 ? REJECTED : "Could not reach Discord: " + refusal.getMeaning());
        }
    }

    /** A listener takes a while to find that an event is not for it, and nearly every event is a request or its reply. */
    private static EventListener hearing(EventListener listener, Predicate<GenericEvent> wanted) {
        return event -> {
            if (!(event instanceof HttpRequestEvent) && wanted.test(event)) {
                listener.onEvent(event);
            }
        };
    }

    private static boolean isRequest(GenericEvent event) {
        return event instanceof GenericInteractionCreateEvent;
    }
}
