package montjoy.bot.discord;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Notes how long each server has been unavailable, whenever it is asked. */
final class ServerOutages {
    private static final Logger LOG = LoggerFactory.getLogger(ServerOutages.class);

    /** A server is often down for a moment. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Map<String, Instant> since = new HashMap<>();

    /** JDA changes its lists of servers with no lock, so a {@code reading} can fail part way. The last one then stands. */
    synchronized boolean stuck(Supplier<Set<String>> reading, Instant now) {
        try {
            Set<String> unavailable = reading.get();
            since.keySet().retainAll(unavailable);
            unavailable.forEach(server -> since.putIfAbsent(server, now));
        } catch (RuntimeException torn) {
            LOG.debug("The servers changed while they were being counted", torn);
        }
        return since.values().stream().anyMatch(it -> !it.plus(PATIENCE).isAfter(now));
    }
}
