package montjoy.bench.load;

import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Presses buttons in many games at a steady rate, whether or not the bot keeps up. */
final class Players {
    private final Loopback discord;
    private final Deque<Panel> waiting = new ConcurrentLinkedDeque<>();

    Players(Loopback discord, Stock stock, int first, int count) {
        this.discord = discord;
        IntStream.range(first, first + count).mapToObj(stock::panel).forEach(waiting::add);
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

    /** A battle's people press Ready one straight after another. A game that ends drops out. */
    @SuppressWarnings("FutureReturnValueIgnored") // It cannot fail.
    private Sent press(Panel panel) {
        Sent sent = discord.press(panel.game(), panel.awaited().get(0), panel.choice(), panel.isLastPress());
        sent.answered.thenRun(() -> {
            if (sent.busy) {
                waiting.addLast(panel);
            } else if (!panel.isLastPress()) {
                waiting.addFirst(panel.withOneReady());
            } else if (!sent.panel(panel.game()).isOver()) {
                waiting.addLast(sent.panel(panel.game()));
            }
        });
        return sent;
    }
}
