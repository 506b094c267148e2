package montjoy.bot.draw;

import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A six-sided die, for an emoji. One that scored is gold. */
public final class DiePicture {
    private static final int SIZE = 128;

    /** For each face, which of nine places have a pip, counting along the rows. */
    private static final List<String> PIPS = List.of("4", "26", "246", "0268", "02468", "023568");

    private DiePicture() {}

    public static byte[] png(int pips, boolean hit) {
        Headless.prepare();
        BufferedImage image = new BufferedImage(SIZE, SIZE, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = MapStyle.on(image);
        MapStyle.edged(
                g,
                new RoundRectangle2D.Double(7, 7, SIZE - 14, SIZE - 14, 36, 36),
                hit ? MapStyle.GOLD : MapStyle.PAPER,
                hit ? MapStyle.BLOOD : MapStyle.FADED,
                hit ? 10 : 5);
        PIPS.get(pips - 1).chars().map(it -> it - '0').forEach(place -> {
            int row = place / 3;
            MapStyle.fill(g, MapStyle.disc(35 + 29 * (place % 3), 35 + 29 * row, 12.5), MapStyle.DARK);
        });
        g.dispose();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }
}
