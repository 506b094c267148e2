package montjoy.bot.discord;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import montjoy.bot.session.FailedRead;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts a round of timers at a steady pace. None waits for the last, which one slow channel could hold up. */
@SuppressWarnings("FutureReturnValueIgnored") // Each round logs its own failure, and the clock ends with the bot.
final class TimerRounds {
    private static final Logger LOG = LoggerFactory.getLogger(TimerRounds.class);

    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
    private final Map<Long, CompletableFuture<Void>> unfinished = new ConcurrentHashMap<>();
    private long rounds;

    void every(Duration gap, Supplier<CompletableFuture<Void>> round) {
        clock.scheduleWithFixedDelay(() -> start(round), gap.toMillis(), gap.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Starts no more. The future completes when those under way have ended, and never fails. */
    synchronized CompletableFuture<Void> stop() {
        // On the clock's own thread, this comes after any round that is just starting.
        CompletableFuture<Void> started =
                clock.isShutdown() ? CompletableFuture.allOf() : CompletableFuture.runAsync(() -> {}, clock);
        clock.shutdown();
        return started.thenCompose(
                all -> CompletableFuture.allOf(unfinished.values().toArray(CompletableFuture<?>[]::new)));
    }

    private void start(Supplier<CompletableFuture<Void>> round) {
        CompletableFuture<Void> ended = CompletableFuture.completedFuture(round)
                .thenCompose(Supplier::get)
                .exceptionally(failure -> {
                    if (failure.getCause() instanceof FailedRead down) {
                        LOG.debug("No timers can fire: {}", down.getMessage());
                    } else if (clock.isShutdown()) {
                        LOG.debug("A round of timers was cut short, and is left for the next start");
                    } else {
                        LOG.error("A round of timers failed", failure);
                    }
                    return null;
                });
        long number = rounds++;
        unfinished.put(number, ended);
        ended.thenRun(() -> unfinished.remove(number));
    }
}
