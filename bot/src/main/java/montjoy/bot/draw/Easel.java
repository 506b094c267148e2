package montjoy.bot.draw;

import static java.util.Objects.requireNonNullElseGet;

import java.awt.image.BufferedImage;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/** The megabytes that drawing a map takes. They are used again, as so much garbage for each map would bring on full collections. */
final class Easel {
    /** Drawing more at once than there are cores finishes none sooner, and starves the acknowledgements and the JIT. */
    private static final Semaphore TURNS =
            new Semaphore(Math.min(4, Runtime.getRuntime().availableProcessors()), true);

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
