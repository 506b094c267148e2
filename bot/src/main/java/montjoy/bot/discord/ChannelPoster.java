package montjoy.bot.discord;

import static net.dv8tion.jda.api.requests.ErrorResponse.MISSING_ACCESS;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import montjoy.bot.chat.Card;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Markup;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Outbox;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.channel.Channel;
import net.dv8tion.jda.api.entities.channel.middleman.StandardGuildChannel;
import net.dv8tion.jda.api.entities.channel.middleman.StandardGuildMessageChannel;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.sharding.ShardManager;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Posts reminders, deadlines and results that are still owed. It goes by the channel's id alone, as JDA forgets a thread once it is archived; posting reopens it. */
record ChannelPoster(ShardManager shards, ChannelCards cards) implements Outbox {
    private static final Logger LOG = LoggerFactory.getLogger(ChannelPoster.class);

    @Override
    public CompletableFuture<Optional<Undelivered>> post(ChannelId channel, List<Message> messages) {
        if (!channel.text().matches("\\d{1,19}")) {
            // A console's game, in a data folder that the bot shares.
            return CompletableFuture.completedFuture(Optional.empty());
        }
        CompletableFuture<Optional<Undelivered>> chain = CompletableFuture.completedFuture(Optional.empty());
        for (Message message :
                messages.stream().flatMap(it -> it.parts().stream()).toList()) {
            chain = chain.thenCompose(earlier ->
                    earlier.filter(Undelivered::lasting).isPresent()
                            ? CompletableFuture.completedFuture(earlier)
                            : send(channel, message, nonce(channel, message), true)
                                    .thenApply(now -> earlier.filter(it -> !it.told())
                                            .or(() -> now)
                                            .or(() -> earlier)));
        }
        return chain;
    }

    @Override
    public CompletableFuture<Optional<ChannelId>> openThread(ChannelId channel, String name) {
        if (!(shards.getGuildChannelById(channel.text()) instanceof StandardGuildMessageChannel parent)
                || !parent.getGuild()
                        .getSelfMember()
                        .hasPermission(parent, Permission.CREATE_PUBLIC_THREADS, Permission.MESSAGE_SEND_IN_THREADS)) {
            return CompletableFuture.completedFuture(Optional.empty());
        }
        return FollowUpSender.fetch(() -> parent.createThreadChannel(Markup.shorten(name, Channel.MAX_NAME_LENGTH)))
                .thenApply(thread -> Optional.of(new ChannelId(thread.getId())))
                .exceptionally(failure -> {
                    LOG.warn("Could not open a thread in channel {}: {}", channel, FailureKind.describe(failure));
                    return Optional.empty();
                });
    }

    private CompletableFuture<Optional<Undelivered>> send(
            ChannelId channel, Message message, String nonce, boolean mayRetry) {
        long id = Long.parseLong(channel.text());
        Card card = message.card();
        return FollowUpSender.fetch(
                        () -> JdaInternals.channel(shards.getShards().get(0), id, null)
                                .sendMessage(cards.payloads().create(message))
                                .setNonce(nonce))
                .thenCompose(sent -> card == null
                        ? CompletableFuture.allOf()
                        : cards.shown(new PostedCard(sent.getJDA(), id, sent.getIdLong(), null, card), message.files())
                                .copy()
                                .completeOnTimeout(null, 1, TimeUnit.SECONDS))
                .thenApply(done -> Optional.<Undelivered>empty())
                .exceptionallyCompose(failure -> {
                    LOG.warn("Could not post in channel {}: {}", channel, FailureKind.describe(failure));
                    ErrorResponse code = FailureKind.code(failure);
                    if (mayRetry && FailureKind.of(failure) == FailureKind.PASSING) {
                        return send(channel, message, nonce, false);
                    }
                    if (code == ErrorResponse.MISSING_PERMISSIONS
                            && !message.files().isEmpty()) {
                        Undelivered bare = new Undelivered(
                                "I could not post the map here: I need the permission **Attach Files**.", false, true);
                        return send(
                                        channel,
                                        new Message(
                                                message.delivery(),
                                                message.marked(),
                                                message.rows(),
                                                List.of(),
                                                message.pings(),
                                                card),
                                        nonce,
                                        false)
                                .thenApply(again -> again.or(() -> Optional.of(bare)));
                    }
                    if (card != null
                            && FailureKind.of(failure) == FailureKind.REFUSED
                            && !explain(channel, code).lasting()) {
                        return send(channel, message.laidOut(null), nonce, mayRetry);
                    }
                    return CompletableFuture.completedFuture(Optional.of(explain(channel, code)));
                });
    }

    /** With its nonce, Discord posts a message once however often it is sent. */
    private static String nonce(ChannelId channel, Message message) {
        return Integer.toHexString(Objects.hash(
                        channel,
                        message.text(),
                        Optional.ofNullable(message.card()).map(Card::place)))
                + Long.toHexString(System.currentTimeMillis() / 60_000);
    }

    private Undelivered explain(ChannelId channel, ErrorResponse code) {
        return switch (code) {
            case UNKNOWN_CHANNEL -> new Undelivered("", true);
            case MISSING_ACCESS ->
                new Undelivered(
                        "I could not post here: I need the permission **View Channel**."
                                + (shards.getGuildChannelById(channel.text()) != null
                                        ? ""
                                        : " Or I may not be in this server at all. "
                                                + Invite.advice(
                                                        shards.getShards().get(0))),
                        true);
            case MISSING_PERMISSIONS ->
                new Undelivered(
                        "I could not post here: I need the permission **"
                                + (shards.getGuildChannelById(channel.text()) instanceof StandardGuildChannel
                                        ? "Send Messages"
                                        : "Send Messages in Threads")
                                + "**.",
                        true);
            case THREAD_LOCKED, ILLEGAL_OPERATION_ARCHIVED_THREAD ->
                new Undelivered(
                        "I could not post here, as the thread was locked. To reopen one I need the permission **Manage Threads**.",
                        true);
            default -> new Undelivered("Discord would not take a message of mine here.", false);
        };
    }
}
