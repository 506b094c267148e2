package montjoy.bot.discord;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Notes how long each server has been unavailable, whenever it is asked. */
final class ServerOutages {
    /** A server is often down for a moment. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Map<String, Instant> since = new HashMap<>();

    synchronized boolean stuck(Set<String> unavailable, Instant now) {
        since.keySet().retainAll(unavailable);
        unavailable.forEach(server -> since.putIfAbsent(server, now));
        return since.values().stream().anyMatch(it -> !it.plus(PATIENCE).isAfter(now));
    }
}
