package montjoy.bot.draw;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** At most 256 colours for one picture. Its flat colours are kept, and the blends along their edges are rounded. */
final class Palette {
    private static final int MOST = 256;

    /** Colours that differ only in the last two bits of each sample share a bin. */
    private static final int BINS = 1 << 18;

    /** A colour on this many pixels is a surface, whose pattern would be lost if it were rounded. */
    private static final int SURFACE = 1500;

    /** Squared distances, widest first, so that a small mark of its own colour comes before any near shade. */
    private static final List<Integer> SPACINGS = List.of(40 * 40, 16 * 16, 7 * 7);

    private static final int STRETCH = 4096;

    private final int[] colours = new int[MOST];
    private final byte[] indexOfBin = new byte[BINS];
    private int size;

    Palette(int[] pixels) {
        int[] counts = new int[BINS];
        int[] samples = new int[BINS];
        // Java compiles many short loops sooner, and better, than one long one.
        for (int from = 0; from < pixels.length; from += STRETCH) {
            count(pixels, from, Math.min(pixels.length, from + STRETCH), counts, samples);
        }
        int[] bins = commonestFirst(counts);
        for (int i = 0; i < Math.min(bins.length, MOST / 4) && (i == 0 || counts[bins[i]] >= SURFACE); i++) {
            colours[size++] = samples[bins[i]];
        }
        // A colour's distance from the palette only ever shrinks, so each is compared with each entry just once.
        int[] least = new int[bins.length];
        int[] compared = new int[bins.length];
        Arrays.fill(least, Integer.MAX_VALUE);
        for (int spacing : SPACINGS) {
            for (int i = 0; i < bins.length; i++) {
                least[i] = match(bins[i], samples[bins[i]], compared[i], least[i]);
                compared[i] = size;
                if (least[i] > spacing && size < MOST) {
                    colours[size++] = samples[bins[i]];
                }
            }
        }
        for (int i = 0; i < bins.length; i++) {
            least[i] = match(bins[i], samples[bins[i]], compared[i], least[i]);
        }
    }

    /** The picture as indexes. Each row begins with a byte that names its filter, and stays 0 for none. */
    byte[] rows(int[] pixels, int width) {
        byte[] rows = new byte[pixels.length + pixels.length / width];
        for (int row = 1; row * width <= pixels.length; row++) {
            index(pixels, (row - 1) * width, row * width, rows, row);
        }
        return rows;
    }

    private void index(int[] pixels, int from, int to, byte[] rows, int shift) {
        for (int i = from; i < to; i++) {
            rows[i + shift] = indexOfBin[bin(pixels[i])];
        }
    }

    /** Red, green and blue for each index in turn. */
    byte[] table() {
        byte[] table = new byte[3 * size];
        for (int i = 0; i < table.length; i++) {
            table[i] = (byte) (colours[i / 3] >> (16 - 8 * (i % 3)));
        }
        return table;
    }

    /** Tallies some of the pixels, a run at a time. */
    private static void count(int[] pixels, int first, int end, int[] counts, int[] samples) {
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
            counts[bin] += to - from;
            from = to;
        }
    }

    private static int[] commonestFirst(int[] counts) {
        IntStream.Builder used = IntStream.builder();
        for (int bin = 0; bin < BINS; bin++) {
            if (counts[bin] > 0) {
                used.add(bin);
            }
        }
        return used.build()
                .mapToLong(bin -> (long) -counts[bin] * BINS + bin)
                .sorted()
                .mapToInt(key -> Math.floorMod(key, BINS))
                .toArray();
    }

    /** Gives the bin the nearest entry from {@code first} on, if one is nearer than {@code sofar}, and says how near it now is. */
    private int match(int bin, int colour, int first, int sofar) {
        int least = sofar;
        for (int i = first; i < size; i++) {
            int distance = distance(colour, colours[i]);
            if (distance < least) {
                least = distance;
                indexOfBin[bin] = (byte) i;
            }
        }
        return least;
    }

    static int distance(int one, int other) {
        int red = ((one >> 16) & 0xFF) - ((other >> 16) & 0xFF);
        int green = ((one >> 8) & 0xFF) - ((other >> 8) & 0xFF);
        int blue = (one & 0xFF) - (other & 0xFF);
        return red * red + green * green + blue * blue;
    }

    private static int bin(int pixel) {
        return ((pixel >> 6) & 0x3F000) | ((pixel >> 4) & 0xFC0) | ((pixel >> 2) & 0x3F);
    }
}
