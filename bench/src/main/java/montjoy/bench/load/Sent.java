package montjoy.bench.load;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One interaction, and how long its answers took, in milliseconds. */
final class Sent {
    private static final Pattern ORDER = Pattern.compile("\"custom_id\":\"(order:[^\"]*[^\":])\"");

    final CompletableFuture<Double> acknowledged = new CompletableFuture<>();
    final CompletableFuture<Double> answered = new CompletableFuture<>();
    volatile boolean busy;

    /** The ids of the answer's buttons that give orders. */
    volatile List<String> orders = List.of();

    private final long began = System.nanoTime();
    private final boolean withMap;

    Sent(boolean withMap) {
        this.withMap = withMap;
    }

    /** Takes a request that the bot made with its token, and says whether that was the answer. */
    boolean hear(String body) {
        double elapsed = (System.nanoTime() - began) / 1e6;
        acknowledged.complete(elapsed);
        busy = body.contains("I am too busy");
        if (withMap && !busy && !body.contains("map.png")) {
            return false;
        }
        orders = ORDER.matcher(body).results().map(it -> it.group(1)).toList();
        return answered.complete(elapsed);
    }

    static double percentile(Stream<Double> times, double share) {
        double[] sorted = times.mapToDouble(it -> it).sorted().toArray();
        return sorted[(int) Math.ceil(share * sorted.length) - 1];
    }
}
