package montjoy.bot.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import montjoy.bot.chat.ChannelId;
import montjoy.engine.dice.Sha256;

/**
 * Spares the games in play from being parsed at every step. The stored bytes are still read each time and compared, so
 * a save that another process has changed, or that was restored by hand, is never missed.
 */
final class SnapshotCache {
    private static final long MOST_BYTES = 8L << 20;

    private record Known(String hash, int bytes, SaveFormat.Snapshot snapshot) {}

    private final Cache<ChannelId, Known> latest = Caffeine.newBuilder()
            .maximumWeight(MOST_BYTES)
            .weigher((ChannelId channel, Known known) -> known.bytes())
            .expireAfterAccess(Duration.ofMinutes(10))
            .executor(Runnable::run)
            .build();

    private final SaveFormat format;

    SnapshotCache(SaveFormat format) {
        this.format = format;
    }

    SaveFormat.Snapshot read(ChannelId channel, byte[] bytes, String where) {
        Known known = latest.getIfPresent(channel);
        return known != null && known.hash().equals(Sha256.hex(bytes))
                ? known.snapshot()
                : remember(channel, bytes, format.read(bytes, where));
    }

    byte[] write(ChannelId channel, SaveFormat.Snapshot snapshot) throws JsonProcessingException {
        byte[] bytes = format.write(snapshot);
        remember(channel, bytes, snapshot);
        return bytes;
    }

    private SaveFormat.Snapshot remember(ChannelId channel, byte[] bytes, SaveFormat.Snapshot snapshot) {
        latest.put(channel, new Known(Sha256.hex(bytes), bytes.length, snapshot));
        return snapshot;
    }
}
