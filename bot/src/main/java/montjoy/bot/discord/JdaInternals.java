package montjoy.bot.discord;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.User;
import net.dv8tion.jda.api.entities.channel.middleman.MessageChannel;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.JDAImpl;
import net.dv8tion.jda.internal.entities.channel.concrete.PrivateChannelImpl;
import net.dv8tion.jda.internal.handle.GuildSetupNode;
import net.dv8tion.jda.internal.interactions.InteractionHookImpl;
import net.dv8tion.jda.internal.requests.Requester;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import net.dv8tion.jda.internal.utils.IOUtil;
import okhttp3.OkHttpClient;
import okhttp3.RequestBody;
import org.jspecify.annotations.Nullable;

/** Every use of JDA's internal classes. Any release of JDA may change them, so check this class when upgrading. */
final class JdaInternals {
    private JdaInternals() {}

    /**
     * A channel of any kind, to write to by its id. JDA's API offers only the channels in its cache, and a private
     * channel is the one kind that it builds with no server and checks no permissions for.
     */
    static MessageChannel channel(JDA jda, long id, @Nullable User recipient) {
        return new PrivateChannelImpl(jda, id, recipient);
    }

    /** An interaction's first response, built by hand. It still keeps to JDA's rate limits. */
    static RestAction<Void> callback(IReplyCallback interaction, DataObject body) {
        // Or JDA would hold the interaction for 10 s, waiting for a response of its own making.
        ((InteractionHookImpl) interaction.getHook()).ready();
        return new RestActionImpl<>(
                interaction.getJDA(),
                Route.Interactions.CALLBACK.compile(interaction.getId(), interaction.getToken()),
                body);
    }

    /** A request for a list of commands, as JDA's API has no type for an Entry Point command. */
    static RestAction<DataArray> list(JDA jda, Route.CompiledRoute route, @Nullable DataArray body) {
        return new RestActionImpl<>(
                jda,
                route,
                body == null ? null : RequestBody.create(body.toJson(), Requester.MEDIA_TYPE_JSON),
                (response, request) -> response.getArray());
    }

    /** The servers that the bot is in but cannot hear. JDA's API leaves out those that went down while it was loading them. */
    static Set<String> unavailableServers(JDA jda) {
        return Stream.concat(
                        jda.getUnavailableGuilds().stream(),
                        ((JDAImpl) jda)
                                .getGuildSetupController().getSetupNodes().stream()
                                        .map(GuildSetupNode::getId))
                .collect(Collectors.toSet());
    }

    /** JDA's own HTTP settings, which are lost if it is given a client built from scratch. */
    static OkHttpClient.Builder httpClient() {
        return IOUtil.newHttpClientBuilder();
    }
}
