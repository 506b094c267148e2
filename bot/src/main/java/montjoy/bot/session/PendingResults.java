package montjoy.bot.session;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import montjoy.bot.chat.ChannelId;

/** Follows each result from its commit to its channel, and knows which are still owed. */
public final class PendingResults {
    private static final Duration FIRST_RETRY = Duration.ofSeconds(5);
    private static final Duration LONGEST_RETRY = Duration.ofHours(1);
    private static final Duration BETWEEN_LOOKS = Duration.ofMinutes(5);

    private record Retry(Instant at, Duration gap) {}

    private final PendingResultStore unposted;
    private final InstantSource clock;

    /** Those of the task that each channel's queue is running. */
    private final Map<ChannelId, Set<PendingResultStore.Result>> fresh = new HashMap<>();

    private final Map<ChannelId, Set<PendingResultStore.Result>> owed = new HashMap<>();
    private final Map<ChannelId, Retry> retries = new HashMap<>();
    private Set<PendingResultStore.Result> seen = Set.of();
    private Instant looked;

    /** Whatever an earlier run left is owed at once. */
    public PendingResults(PendingResultStore unposted, InstantSource clock) {
        this.unposted = unposted;
        this.clock = clock;
        looked = clock.instant();
        unposted.all().forEach(result -> put(owed, result));
    }

    /** Before a commit. */
    void note(PendingResultStore.Result result) {
        unposted.add(result);
        synchronized (this) {
            put(fresh, result);
        }
    }

    /** After a commit that was overtaken, whose revision is somebody else's to post. */
    synchronized void withdraw(PendingResultStore.Result result) {
        fresh.getOrDefault(result.channel(), new HashSet<>()).remove(result);
    }

    /** Takes on what another process saved in this one's channels and did not post: whatever is there at two looks running. */
    public void lookForStrays() {
        Instant now = clock.instant();
        synchronized (this) {
            if (now.isBefore(looked.plus(BETWEEN_LOOKS))) {
                return;
            }
            looked = now;
        }
        Set<PendingResultStore.Result> there = Set.copyOf(unposted.all());
        synchronized (this) {
            seen.stream().filter(there::contains).forEach(result -> put(owed, result));
            seen = there;
        }
    }

    /** The running task's results, which its reply is about to carry. */
    public synchronized Set<PendingResultStore.Result> takeFresh(ChannelId channel) {
        return requireNonNullElse(fresh.remove(channel), Set.of());
    }

    public synchronized Set<PendingResultStore.Result> takeOwed(ChannelId channel) {
        return requireNonNullElse(owed.remove(channel), Set.of());
    }

    /** No reply will carry the running task's results. */
    public synchronized void leaveOwed(ChannelId channel) {
        takeFresh(channel).forEach(result -> put(owed, result));
    }

    public void posted(ChannelId channel, Set<PendingResultStore.Result> results) {
        synchronized (this) {
            retries.remove(channel);
        }
        results.forEach(unposted::remove);
    }

    /** For one whose commit never came. From the channel's queue, or it could undo the note of the next commit. */
    public void neverSaved(PendingResultStore.Result result) {
        unposted.remove(result);
    }

    /** They are tried again less and less often. */
    public synchronized void lost(ChannelId channel, Set<PendingResultStore.Result> results) {
        results.forEach(result -> put(owed, result));
        Retry last = retries.get(channel);
        Duration gap =
                last == null ? FIRST_RETRY : Collections.min(List.of(last.gap().multipliedBy(2), LONGEST_RETRY));
        retries.put(channel, new Retry(clock.instant().plus(gap), gap));
    }

    /** What the channel is owed must wait for its next command: refused posts count towards a ban. */
    public synchronized void suspend(ChannelId channel) {
        retries.put(channel, new Retry(Instant.MAX, LONGEST_RETRY));
    }

    /** Channels that it is time to try again. */
    public synchronized List<ChannelId> due(int most) {
        Instant now = clock.instant();
        return owed.keySet().stream()
                .filter(channel -> {
                    Retry retry = retries.get(channel);
                    return retry == null || !retry.at().isAfter(now);
                })
                .limit(most)
                .toList();
    }

    public synchronized int channelsOwed() {
        return owed.size();
    }

    private static void put(Map<ChannelId, Set<PendingResultStore.Result>> results, PendingResultStore.Result result) {
        results.computeIfAbsent(result.channel(), channel -> new HashSet<>()).add(result);
    }
}
