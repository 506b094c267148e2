package montjoy.bench.load;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.bot.chat.ControlVerbs;

/** One interaction, and how long its answers took, in milliseconds. */
final class Sent {
    private static final Pattern CONTROL = Pattern.compile("\"custom_id\":\"([^\"]*[^\":])\"");

    /** The line that says whose go it is begins with a triangle, here as its bytes. People are named by their ids. */
    private static final Pattern AWAITED = Pattern.compile("\\xE2\\x96\\xB6([^:]*):");

    final CompletableFuture<Double> acknowledged = new CompletableFuture<>();
    final CompletableFuture<Double> answered = new CompletableFuture<>();
    final boolean withMap;
    volatile boolean busy;

    private final long began = System.nanoTime();
    private volatile List<String> controls = List.of();
    private volatile String awaited = "";

    Sent(boolean withMap) {
        this.withMap = withMap;
    }

    /** Takes a request that the bot made with its token, and says whether that was the answer. */
    boolean hear(String body) {
        double elapsed = (System.nanoTime() - began) / 1e6;
        acknowledged.complete(elapsed);
        busy = body.contains("I am too busy");
        if (!busy && !body.contains(withMap ? "map.png" : "\"content\"")) {
            return false;
        }
        if (withMap) {
            controls = CONTROL.matcher(body).results().map(it -> it.group(1)).toList();
            awaited = AWAITED.matcher(body)
                    .results()
                    .map(it -> it.group(1))
                    .findFirst()
                    .orElse("");
        }
        return answered.complete(elapsed);
    }

    /** The ids of the answer's buttons that have that verb. */
    List<String> controls(String verb) {
        return controls.stream().filter(it -> it.startsWith(verb + ":")).toList();
    }

    /** Even seats are on one side and odd seats on the other. One person answers for each. */
    Panel panel(int game) {
        return new Panel(
                game,
                IntStream.range(0, Club.PEOPLE)
                        .filter(seat -> awaited.contains(Club.player(game, seat)))
                        .filter(seat -> seat < 2 || !awaited.contains(Club.player(game, seat - 2)))
                        .boxed()
                        .toList(),
                controls(ControlVerbs.ORDER));
    }

    static double percentile(Stream<Double> times, double share) {
        double[] sorted = times.mapToDouble(it -> it).sorted().toArray();
        return sorted[(int) Math.ceil(share * sorted.length) - 1];
    }
}
