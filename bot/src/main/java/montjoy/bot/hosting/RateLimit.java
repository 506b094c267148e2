package montjoy.bot.hosting;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.chat.Reply;
import montjoy.bot.narrate.Words;

/** Lets each person send only so many requests in any ten seconds. */
public final class RateLimit {
    private static final Duration WINDOW = Duration.ofSeconds(10);

    private final int most;
    private final InstantSource clock;
    private final Cache<PlayerId, Deque<Instant>> recent = Caffeine.newBuilder()
            .expireAfterAccess(WINDOW)
            .executor(Runnable::run)
            .build();

    /** A {@code most} of 0 is no limit. */
    public RateLimit(int most, InstantSource clock) {
        this.most = most;
        this.clock = clock;
    }

    /** Counts a request, or else refuses it. */
    public Optional<Reply> refusal(PlayerId player) {
        if (most == 0) {
            return Optional.empty();
        }
        Instant now = clock.instant();
        Deque<Instant> times = requireNonNull(recent.get(player, id -> new ArrayDeque<>()));
        synchronized (times) {
            while (!times.isEmpty() && !times.getFirst().plus(WINDOW).isAfter(now)) {
                times.removeFirst();
            }
            if (times.size() < most) {
                times.addLast(now);
                return Optional.empty();
            }
            long wait = (Duration.between(now, times.getFirst().plus(WINDOW)).toMillis() + 999) / 1000;
            return Optional.of(Reply.refusal(
                    "Not so fast: the limit is " + Words.count(most, "command") + " in " + WINDOW.toSeconds()
                            + " seconds, so nothing was done. Try again in " + Words.count(wait, "second") + "."));
        }
    }
}
