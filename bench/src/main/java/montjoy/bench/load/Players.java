package montjoy.bench.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Presses buttons in many games at a steady rate, whether or not the bot keeps up. */
final class Players {
    private record Panel(int channel, List<String> orders) {}

    private final Loopback discord;
    private final Queue<Panel> waiting = new ConcurrentLinkedQueue<>();

    Players(Loopback discord, Stock stock, int first, int count) {
        this.discord = discord;
        IntStream.range(first, first + count)
                .forEach(channel -> waiting.add(new Panel(channel, stock.orders(channel))));
    }

    /** Returns when every press has its answer, or half a minute after the last. */
    List<Sent> play(int aSecond, int seconds) {
        List<Sent> sent = new ArrayList<>();
        long began = System.nanoTime();
        for (int i = 0; i < aSecond * seconds; i++) {
            long due = began + i * 1_000_000_000L / aSecond;
            while (System.nanoTime() < due) {
                LockSupport.parkNanos(due - System.nanoTime());
            }
            sent.add(press(waiting.remove()));
        }
        CompletableFuture.allOf(sent.stream().map(it -> it.answered).toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, 30, TimeUnit.SECONDS)
                .join();
        return sent;
    }

    /** Ready in a battle, and in a fight the first button, which attacks or closes in. A game that ends drops out. */
    @SuppressWarnings("FutureReturnValueIgnored") // It cannot fail.
    private Sent press(Panel panel) {
        String order = panel.orders().stream()
                .filter(it -> it.endsWith(":ready"))
                .findFirst()
                .orElse(panel.orders().get(0));
        Sent sent = discord.press(panel.channel(), order);
        sent.answered.thenRun(() -> {
            if (sent.busy || !sent.orders.isEmpty()) {
                waiting.add(sent.busy ? panel : new Panel(panel.channel(), sent.orders));
            }
        });
        return sent;
    }
}
