package montjoy.bot.draw;

import java.util.Arrays;
import java.util.List;

/** At most 255 colours for one picture at a time. Its flat colours are kept, and the blends along their edges are rounded. */
final class Palette {
    /** One short of a byte's worth, as an animation needs an index for what is clear. */
    private static final int MOST = 255;

    /** Colours that differ only in the last two bits of each sample share a bin. */
    private static final int BINS = 1 << 18;

    /** Only one row in this many is looked at to choose the colours. No mark that matters is so thin. */
    private static final int STRIDE = 3;

    /** A colour on this many pixels is a surface, whose pattern would be lost if it were rounded. */
    private static final int SURFACE = 1500 / STRIDE;

    /** Squared distances, widest first, so that a small mark of its own colour comes before any near shade. */
    private static final List<Integer> SPACINGS = List.of(40 * 40, 16 * 16, 7 * 7);

    private final int[] reds = new int[MOST];
    private final int[] greens = new int[MOST];
    private final int[] blues = new int[MOST];

    /** For each bin, its index plus one, once that has been looked for. */
    private final short[] entries = new short[BINS];

    private final int[] counts = new int[BINS];
    private final int[] samples = new int[BINS];
    private int[] used = new int[0];
    private int binsUsed;
    private int size;

    /** Takes the colours of a picture of that size, in place of any that it had. */
    Palette fit(int[] pixels, int width, int height) {
        Arrays.fill(entries, (short) 0);
        Arrays.fill(counts, 0);
        binsUsed = 0;
        size = 0;
        for (int y = 0; y < height; y += STRIDE) {
            count(pixels, y * width, (y + 1) * width);
        }
        int[] bins = commonestFirst();
        for (int i = 0; i < Math.min(bins.length, MOST / 4) && (i == 0 || counts[bins[i]] >= SURFACE); i++) {
            add(samples[bins[i]]);
        }
        // A colour's distance from the palette only ever shrinks, so each is compared with each entry just once.
        int[] least = new int[bins.length];
        int[] compared = new int[bins.length];
        Arrays.fill(least, Integer.MAX_VALUE);
        for (int spacing : SPACINGS) {
            for (int i = 0; i < bins.length && size < MOST; i++) {
                if (least[i] > spacing) {
                    least[i] = Math.min(least[i], nearest(samples[bins[i]], compared[i]) / MOST);
                    compared[i] = size;
                }
                if (least[i] > spacing) {
                    add(samples[bins[i]]);
                }
            }
        }
        return this;
    }

    /** Writes the indexes of a run of pixels. */
    void index(int[] pixels, int from, int length, byte[] indexes, int to) {
        for (int i = 0; i < length; i++) {
            int pixel = pixels[from + i];
            int entry = entries[bin(pixel)];
            indexes[to + i] = (byte) ((entry == 0 ? find(pixel) : entry) - 1);
        }
    }

    /** Red, green and blue for each index in turn. */
    byte[] table() {
        byte[] table = new byte[3 * size];
        for (int i = 0; i < size; i++) {
            table[3 * i] = (byte) reds[i];
            table[3 * i + 1] = (byte) greens[i];
            table[3 * i + 2] = (byte) blues[i];
        }
        return table;
    }

    private int find(int pixel) {
        int bin = bin(pixel);
        entries[bin] = (short) (1 + nearest(counts[bin] == 0 ? pixel : samples[bin], 0) % MOST);
        return entries[bin];
    }

    private void add(int colour) {
        reds[size] = (colour >> 16) & 0xFF;
        greens[size] = (colour >> 8) & 0xFF;
        blues[size] = colour & 0xFF;
        size++;
    }

    /** Tallies some of the pixels, a run at a time. */
    private void count(int[] pixels, int first, int end) {
        if (used.length < binsUsed + end - first) {
            used = Arrays.copyOf(used, 2 * (binsUsed + end - first));
        }
        int from = first;
        while (from < end) {
            int pixel = pixels[from];
            int to = from + 1;
            while (to < end && pixels[to] == pixel) {
                to++;
            }
            int bin = bin(pixel);
            // A colour that repeats is a flat one, and speaks for its bin better than a blend does.
            if (counts[bin] == 0 || to > from + 1) {
                samples[bin] = pixel;
            }
            if (counts[bin] == 0) {
                used[binsUsed++] = bin;
            }
            counts[bin] += to - from;
            from = to;
        }
    }

    private int[] commonestFirst() {
        return Arrays.stream(used, 0, binsUsed)
                .mapToLong(bin -> (long) -counts[bin] * BINS + bin)
                .sorted()
                .mapToInt(key -> Math.floorMod(key, BINS))
                .toArray();
    }

    /** The nearest entry from {@code first} on, as its squared distance times {@link #MOST} plus its index. */
    private int nearest(int colour, int first) {
        int red = (colour >> 16) & 0xFF;
        int green = (colour >> 8) & 0xFF;
        int blue = colour & 0xFF;
        int least = Integer.MAX_VALUE;
        for (int i = first; i < size; i++) {
            int r = reds[i] - red;
            int g = greens[i] - green;
            int b = blues[i] - blue;
            least = Math.min(least, (r * r + g * g + b * b) * MOST + i);
        }
        return least;
    }

    private static int bin(int pixel) {
        return ((pixel >> 6) & 0x3F000) | ((pixel >> 4) & 0xFC0) | ((pixel >> 2) & 0x3F);
    }
}
