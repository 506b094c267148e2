package montjoy.bot.draw;

import static java.util.Objects.requireNonNullElseGet;

import java.awt.image.BufferedImage;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/** The megabytes that drawing a map takes. They are used again, as so much garbage for each map would bring on full collections. */
final class Easel {
    /** Drawing more at once than there are cores finishes none sooner, and starves the acknowledgements and the JIT. */
    private static final int AT_ONCE = Math.min(4, Runtime.getRuntime().availableProcessors());

    private static final Semaphore TURNS = new Semaphore(AT_ONCE, true);
    private static final int MOST_MILLISECONDS_YIELDED = 50;

    private static final Deque<Easel> FREE = new ConcurrentLinkedDeque<>();

    private final Palette palette = new Palette();
    private BufferedImage canvas = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);

    private Easel() {}

    /** Waits for one to be free. */
    static byte[] lend(Function<Easel, byte[]> work) {
        TURNS.acquireUninterruptibly();
        try {
            Easel easel = requireNonNullElseGet(FREE.poll(), Easel::new);
            byte[] picture = work.apply(easel);
            FREE.push(easel);
            return picture;
        } finally {
            TURNS.release();
        }
    }

    /** For drawing that can wait: pauses while any map is being drawn, but never for long. */
    static void giveWay() {
        for (int waited = 0; waited < MOST_MILLISECONDS_YIELDED && TURNS.availablePermits() < AT_ONCE; waited++) {
            LockSupport.parkNanos(1_000_000);
        }
    }

    /** It still shows whatever was last drawn on it. */
    BufferedImage canvas(int width, int height) {
        if (canvas.getWidth() != width || canvas.getHeight() < height) {
            canvas = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        }
        return canvas.getSubimage(0, 0, width, height);
    }

    Palette palette() {
        return palette;
    }
}
