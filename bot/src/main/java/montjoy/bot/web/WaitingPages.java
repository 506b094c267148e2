package montjoy.bot.web;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameService;
import montjoy.bot.session.GameStore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Long polling: pages that wait for their game to change. A commit in this process wakes them at once. One in another
 * process is found by asking the store, for each channel that has a page waiting.
 */
final class WaitingPages implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WaitingPages.class);

    /** Less than the 30 seconds after which proxies commonly give up. */
    private static final Duration LONGEST = Duration.ofSeconds(20);

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(400);
    private static final int MOST = 1500;
    private static final int MOST_OF_ONE_HOLDER = 300;

    private record Page(ChannelId channel, long revision, PlayerId holder, CompletableFuture<Boolean> changed) {}

    private final Set<Page> pages = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
    private final GameStore store;

    @SuppressWarnings("FutureReturnValueIgnored") // Each look logs its own failure, and the clock ends with the server.
    WaitingPages(GameService games) {
        store = games.store();
        games.listen((channel, game, entries) -> wake(channel, game.revision()));
        clock.scheduleWithFixedDelay(this::look, 0, BETWEEN_LOOKS.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** When a request that begins now must be answered, on the clock of {@link System#nanoTime}. */
    static long deadline() {
        return System.nanoTime() + LONGEST.toNanos();
    }

    /** True as soon as the channel has changed since the visit, and false at the deadline. */
    CompletableFuture<Boolean> change(Visit visit, long deadline) {
        PlayerId holder = visit.held().holder().id();
        if (pages.size() >= MOST
                || pages.stream().filter(it -> it.holder().equals(holder)).count() >= MOST_OF_ONE_HOLDER) {
            throw new WebRefusal(503, "Too many pages are open on this table just now.");
        }
        Game game = visit.game();
        Page page = new Page(visit.channel(), game.revision(), holder, new CompletableFuture<>());
        CompletableFuture<Boolean> changed =
                page.changed().completeOnTimeout(false, deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
        pages.add(page);
        // A commit may have come between the visit and now.
        store.sound(visit.channel()).ifPresent(now -> wake(visit.channel(), now.revision()));
        return changed.whenComplete((woken, failure) -> pages.remove(page));
    }

    @Override
    public void close() {
        clock.shutdownNow();
        pages.forEach(it -> it.changed().complete(false));
    }

    private void look() {
        try {
            pages.stream()
                    .map(Page::channel)
                    .distinct()
                    .forEach(channel -> store.sharedRevision(channel).ifPresent(revision -> wake(channel, revision)));
        } catch (RuntimeException down) {
            LOG.debug("Cannot look for changes: {}", down.toString());
        }
    }

    private void wake(ChannelId channel, long revision) {
        pages.stream()
                .filter(it -> it.channel().equals(channel) && it.revision() != revision)
                .toList()
                .forEach(it -> it.changed().complete(true));
    }
}
