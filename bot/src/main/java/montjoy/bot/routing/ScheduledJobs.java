package montjoy.bot.routing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import montjoy.bot.action.DeadlineRunner;
import montjoy.bot.action.LeagueRunner;
import montjoy.bot.action.ResultCounter;
import montjoy.bot.action.Rooms;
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

/** What the bot does unprompted: timers, leagues, results that are still owed or uncounted, and the deletion of old servers' games. */
final class ScheduledJobs implements Rooms {
    private static final Logger LOG = LoggerFactory.getLogger(ScheduledJobs.class);

    /** After an outage, channels are caught up with at this many a round. */
    private static final int AT_ONCE = 10;

    /** Rounds overlap, so a slow Discord would otherwise let their unsent maps fill the memory. */
    private static final int MOST_UNFINISHED = 100;

    private static final int THREAD_SECONDS = 10;

    /** Servers' comings and goings keep their order on a queue of their own. No channel has an empty id. */
    private static final ChannelId SERVERS = new ChannelId("");

    private final GameService games;
    private final ChannelQueue queue;
    private final ResultRedelivery redelivery;
    private final DeadlineRunner deadlines;
    private final Retention retention;
    private final LeagueRunner leagues;
    private final ResultCounter counter;
    private volatile Outbox connected = Outbox.LATER;

    /** Channels that an earlier round is still busy with. Later rounds pass them over, and do not wait for them. */
    private final Set<ChannelId> redelivering = ConcurrentHashMap.newKeySet();

    private final Set<ChannelId> firing = ConcurrentHashMap.newKeySet();

    ScheduledJobs(GameService games, ChannelQueue queue, ResultRedelivery redelivery) {
        this.games = games;
        this.queue = queue;
        this.redelivery = redelivery;
        deadlines = new DeadlineRunner(games);
        retention = new Retention(games.store().servers(), games::now);
        leagues = new LeagueRunner(games, this);
        counter = new ResultCounter(games, leagues);
        games.listen(counter);
    }

    LeagueRunner leagues() {
        return leagues;
    }

    void connect(Outbox outbox) {
        connected = outbox;
    }

    @Override
    public Optional<ChannelId> openThread(ChannelId channel, String name) {
        return connected
                .openThread(channel, name)
                .completeOnTimeout(Optional.empty(), THREAD_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // A result that is not posted stays owed.
    public void post(ChannelId channel, Supplier<List<Message>> work) {
        post(connected, channel, ConcurrentHashMap.newKeySet(), work);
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
        for (ChannelId home : leagues.awake()) {
            if (!firing.contains(home) && room(firing) > 0) {
                work.add(post(outbox, home, firing, () -> leagues.advance(home)));
            }
        }
        return CompletableFuture.allOf(work.toArray(CompletableFuture<?>[]::new))
                .thenCompose(done -> withServers(() -> {
                    counter.catchUp();
                    sweep();
                }));
    }

    /** Whatever is wrong with the channel's save, the command that follows will say. */
    CompletableFuture<List<Message>> one(ChannelId channel) {
        return queue.submit(channel, () -> {
                    counter.catchUp();
                    boolean due =
                            games.store().peek(channel).filter(deadlines::isDue).isPresent();
                    return due || leagues.awake().contains(channel)
                            ? redelivery
                                    .round(
                                            channel,
                                            () -> Reply.of(due ? deadlines.fire(channel) : List.of())
                                                    .and(leagues.advance(channel)))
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
