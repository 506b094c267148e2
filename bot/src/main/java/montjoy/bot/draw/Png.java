package montjoy.bot.draw;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Encodes a picture. ImageIO tries five filters on every row, which is slow and does not help flat colour. */
final class Png {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final byte BITS_A_SAMPLE = 8;
    private static final byte INDEXED = 3;
    private static final int ROWS_AT_ONCE = 64;

    private Png() {}

    /** The image must be of {@link BufferedImage#TYPE_INT_RGB}. */
    static byte[] of(BufferedImage image) {
        return of(image, new Palette());
    }

    /** The same with a palette that is free to be used again. The image may be the top of a taller one. */
    static byte[] of(BufferedImage image, Palette palette) {
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        palette.fit(pixels, image.getWidth(), image.getHeight());
        byte[] header = ByteBuffer.allocate(13)
                .putInt(image.getWidth())
                .putInt(image.getHeight())
                .put(BITS_A_SAMPLE)
                .put(INDEXED)
                .array();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(file)) {
            out.writeLong(SIGNATURE);
            chunk(out, "IHDR", header);
            chunk(out, "PLTE", palette.table());
            chunk(out, "IDAT", deflated(palette, pixels, image.getWidth(), image.getHeight()));
            chunk(out, "IEND", new byte[0]);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    private static byte[] deflated(Palette palette, int[] pixels, int width, int height) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (DeflaterOutputStream out = new DeflaterOutputStream(packed, deflater, 1 << 14)) {
            // Each row begins with a byte that names its filter, and stays 0 for none.
            byte[] rows = new byte[ROWS_AT_ONCE * (1 + width)];
            for (int top = 0; top < height; top += ROWS_AT_ONCE) {
                int count = Math.min(ROWS_AT_ONCE, height - top);
                for (int y = 0; y < count; y++) {
                    palette.index(pixels, (top + y) * width, width, rows, y * (1 + width) + 1);
                }
                out.write(rows, 0, count * (1 + width));
            }
        } finally {
            deflater.end();
        }
        return packed.toByteArray();
    }

    private static void chunk(DataOutputStream out, String type, byte[] data) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        CRC32 check = new CRC32();
        check.update(name);
        check.update(data);
        out.writeInt(data.length);
        out.write(name);
        out.write(data);
        out.writeInt((int) check.getValue());
    }
}
