package montjoy.bot.routing;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import montjoy.bot.action.DeadlineRunner;
import montjoy.bot.announce.ResultRedelivery;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Message;
import montjoy.bot.chat.Outbox;
import montjoy.bot.chat.Reply;
import montjoy.bot.chat.ServerId;
import montjoy.bot.session.ChannelQueue;
import montjoy.bot.session.GameService;
import montjoy.bot.session.Retention;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the bot does unprompted: timers, results that are still owed, and the deletion of old servers' games. */
final class ScheduledJobs {
    private static final Logger LOG = LoggerFactory.getLogger(ScheduledJobs.class);

    /** After an outage, channels are caught up with at this many a round. */
    private static final int AT_ONCE = 10;

    /** Rounds overlap, so a slow Discord would otherwise let their unsent maps fill the memory. */
    private static final int MOST_UNFINISHED = 100;

    /** Servers' comings and goings keep their order on a queue of their own. No channel has an empty id. */
    private static final ChannelId SERVERS = new ChannelId("");

    private final GameService games;
    private final ChannelQueue queue;
    private final ResultRedelivery redelivery;
    private final DeadlineRunner deadlines;
    private final Retention retention;

    /** Channels that an earlier round is still busy with. Later rounds pass them over, and do not wait for them. */
    private final Set<ChannelId> redelivering = ConcurrentHashMap.newKeySet();

    private final Set<ChannelId> firing = ConcurrentHashMap.newKeySet();

    ScheduledJobs(GameService games, ChannelQueue queue, ResultRedelivery redelivery) {
        this.games = games;
        this.queue = queue;
        this.redelivery = redelivery;
        deadlines = new DeadlineRunner(games);
        retention = new Retention(games.store().servers(), games::now);
    }

    synchronized CompletableFuture<Void> all(Outbox outbox) {
        games.pendingResults().lookForStrays();
        List<CompletableFuture<?>> work = new ArrayList<>();
        List<ChannelId> owed = games.pendingResults().due(AT_ONCE + redelivering.size()).stream()
                .filter(channel -> !redelivering.contains(channel))
                .limit(room(redelivering))
                .toList();
        for (ChannelId channel : owed) {
            work.add(post(outbox, channel, redelivering, List::of));
        }
        for (ChannelId channel : games.store().timers().due(games.now(), room(firing), Set.copyOf(firing))) {
            work.add(post(outbox, channel, firing, () -> deadlines.fire(channel)));
        }
        return CompletableFuture.allOf(work.toArray(CompletableFuture<?>[]::new))
                .thenCompose(done -> withServers(this::sweep));
    }

    /** Whatever is wrong with the channel's save, the command that follows will say. */
    CompletableFuture<List<Message>> one(ChannelId channel) {
        return queue.submit(channel, () -> {
                    boolean due =
                            games.store().peek(channel).filter(deadlines::isDue).isPresent();
                    return due
                            ? redelivery
                                    .round(channel, () -> Reply.of(deadlines.fire(channel)))
                                    .messages()
                            : List.<Message>of();
                })
                .exceptionally(failure -> List.of());
    }

    CompletableFuture<Void> attend(Predicate<ServerId> concerned, Set<ServerId> present) {
        return withServers(() -> retention.attend(concerned, present));
    }

    private static int room(Set<ChannelId> unfinished) {
        return Math.min(AT_ONCE, MOST_UNFINISHED - unfinished.size());
    }

    /** Only while no timer is firing, as one could save a game again just as it was being deleted. */
    private synchronized void sweep() {
        if (firing.isEmpty() && redelivering.isEmpty()) {
            retention.sweep();
        }
    }

    private CompletableFuture<Void> withServers(Runnable task) {
        return queue.submit(SERVERS, () -> {
                    task.run();
                    return SERVERS;
                })
                .handle((done, failure) -> {
                    if (failure != null) {
                        LOG.error("Could not keep track of the bot's servers: {}", failure.getMessage());
                    }
                    return null;
                });
    }

    private CompletableFuture<?> post(
            Outbox outbox, ChannelId channel, Set<ChannelId> unfinished, Supplier<List<Message>> news) {
        unfinished.add(channel);
        return queue.submit(channel, () -> redelivery.round(channel, () -> Reply.of(news.get())))
                .thenCompose(reply -> outbox.post(channel, reply.messages())
                        .thenCompose(fault -> reply.receipt()
                                .confirm(Outbox.settled(fault))
                                .thenCompose(signed -> queue.submit(channel, () -> {
                                    fault.ifPresent(it -> deadlines.undelivered(channel, it));
                                    return fault;
                                }))))
                .whenComplete((fault, failure) -> unfinished.remove(channel));
    }
}
