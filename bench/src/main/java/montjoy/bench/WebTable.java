package montjoy.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import montjoy.bot.Montjoy;
import montjoy.bot.config.ConfigFiles;
import montjoy.bot.hosting.RateLimit;
import montjoy.bot.session.GameStore;
import montjoy.bot.store.FileStore;
import montjoy.bot.text.JsonText;
import montjoy.bot.web.WebAddress;

/** Measures the web table over HTTP and in Chromium. The server and its clients share one heap. See docs/speed.md. */
public final class WebTable {
    private static final int PREVIEWS = 1000;
    private static final int BETWEEN_PREVIEWS_MS = 30;
    private static final int WATCHERS = 200;
    private static final int CHANGES = 10;

    private static final String WEIGH = """
            while (!document.querySelector('canvas[data-view]')) await new Promise(requestAnimationFrame);
            await new Promise(done => setTimeout(done, 1500));
            addEventListener('pointerdown', event => window.finger = event.pointerId);
            return performance.getEntries().reduce((sum, it) => sum + (it.transferSize ?? 0), 0);""";

    private static final String PAN = """
            const canvas = document.querySelector('.map canvas'), frames = [], views = new Set();
            for (let i = 0, last = await new Promise(requestAnimationFrame); i < 200; i++) {
              const [clientX, clientY] = [40 + 30 * Math.sin(i / 9), 90 + 30 * Math.cos(i / 9)];
              canvas.dispatchEvent(new PointerEvent('pointermove', {pointerId: window.finger, clientX, clientY}));
              const now = await new Promise(requestAnimationFrame);
              frames.push(now - last);
              views.add(canvas.dataset.view);
              last = now;
            }
            if (views.size < 100) throw new Error('The map did not pan.');
            return frames;""";

    private final JsonClient owner;
    private final String game;

    private WebTable(JsonClient owner, int figures) {
        this.owner = owner;
        game = owner.post(
                        "start",
                        Map.of(
                                "draft",
                                JsonText.of(Armies.scenario(figures / 2)).text(),
                                "seating",
                                "both",
                                "side",
                                0))
                .get("game")
                .asText();
        order("ready");
    }

    /** Takes a new folder. */
    public static void main(String[] args) throws IOException, InterruptedException {
        GameStore store = FileStore.open(Files.createDirectory(Path.of(args[0])), Montjoy.RULE_SETS);
        try (Montjoy montjoy = new Montjoy(store, new ConfigFiles(null), new SplittableRandom(1))) {
            JsonClient owner = JsonClient.of(montjoy.serveAlone(
                    new WebAddress(WebAddress.LOOPBACK, 0, null), new RateLimit(0, InstantSource.system())));
            WebTable table = new WebTable(owner, 200);
            table.previews("Previews, warming up");
            table.previews("Previews at 200 figures");
            table.pan(200);
            new WebTable(owner, 2000).pan(2000);
            table.watch();
        }
    }

    /** A group is dragged about, now and then onto the enemy. */
    private void previews(String what) throws InterruptedException {
        SplittableRandom random = new SplittableRandom(1);
        DoubleStream.Builder times = DoubleStream.builder();
        for (int i = 0; i < PREVIEWS; i++) {
            Map<String, Object> gesture = new HashMap<>(Map.of(
                    "kind",
                    "move",
                    "figure",
                    "E" + (1 + random.nextInt(100)),
                    "at",
                    List.of(random.nextDouble(30), random.nextDouble(8, 22))));
            if (i % 5 == 0) {
                gesture.put("target", "F" + (1 + random.nextInt(100)));
            }
            long start = System.nanoTime();
            owner.post("preview", Map.of("game", game, "gesture", gesture));
            times.add((System.nanoTime() - start) / 1e6);
            Thread.sleep(BETWEEN_PREVIEWS_MS);
        }
        print(what, times.build());
    }

    private void pan(int figures) throws IOException {
        try (Chromium browser = new Chromium()) {
            browser.open(watchersLink());
            System.out.printf(
                    "Opening %d figures: %d KB%n", figures, browser.run(WEIGH).asLong() / 1000);
            browser.putFingerDown(40, 90);
            print("A frame while panning", browser.run(PAN).valueStream().mapToDouble(JsonNode::asDouble));
        }
    }

    /** From sending Ready until the last watcher has the new view. */
    private void watch() {
        JsonClient watcher = JsonClient.of(watchersLink());
        DoubleStream.Builder times = DoubleStream.builder();
        for (int i = 0; i < CHANGES; i++) {
            Map<String, JsonNode> known =
                    Map.of("tag", watcher.post("view", Map.of()).get("tag"));
            List<CompletableFuture<Void>> waiting = Stream.generate(
                            () -> watcher.send("view", known, HttpResponse.BodyHandlers.discarding()))
                    .limit(WATCHERS)
                    .toList();
            new CompletableFuture<>().completeOnTimeout(i, 1, TimeUnit.SECONDS).join();
            long start = System.nanoTime();
            order("ready");
            waiting.forEach(CompletableFuture::join);
            times.add((System.nanoTime() - start) / 1e6);
        }
        print(
                WATCHERS + " watchers, in a heap of " + (Runtime.getRuntime().maxMemory() >> 20)
                        + " MiB, all have a step",
                times.build());
    }

    private String watchersLink() {
        return owner.post("invite", Map.of("game", game)).get("link").asText();
    }

    private void order(String words) {
        JsonNode stamp = owner.post("view", Map.of("game", game)).at("/view/stamp");
        JsonNode done =
                owner.post("act", Map.of("game", game, "stamp", stamp, "deed", Map.of("kind", "typed", "text", words)));
        if (!done.get("ok").asBoolean()) {
            throw new IllegalStateException(done.toString());
        }
    }

    private static void print(String what, DoubleStream milliseconds) {
        double[] sorted = milliseconds.sorted().toArray();
        System.out.printf(
                "%s: p50 %.1f ms, p99 %.1f ms%n", what, sorted[sorted.length / 2], sorted[sorted.length * 99 / 100]);
    }
}
