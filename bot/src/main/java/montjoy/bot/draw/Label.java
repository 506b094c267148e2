package montjoy.bot.draw;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Captions on the map.
 *
 * @param note a smaller second line, or empty
 * @param plate the colour behind the words; without one they lie on the ground, as place names do
 * @param sign drawn round the origin, before the words on a plate
 */
public record Label(
        String text,
        String note,
        MapFont face,
        Color ink,
        @Nullable Color plate,
        @Nullable Consumer<Graphics2D> sign) {
    private static final double NOTE = 0.86;

    /** As a share of the lettering's size. */
    private static final double SIGN = 1.45;

    private static final int HALO = 6;

    /** Outlining letters is slow, and every map of a table has the same names. */
    private static final LoadingCache<Label, BufferedImage> PLACE_NAMES =
            Caffeine.newBuilder().maximumSize(200).executor(Runnable::run).build(Label::outlined);

    public Label(String text, String note, MapFont face, Color ink, @Nullable Color plate) {
        this(text, note, face, ink, plate, null);
    }

    public static Label onGround(String text, MapFont face, Color ink) {
        return new Label(text, "", face, ink, null);
    }

    double width() {
        return Math.max(face.width(text), face.width(note) * NOTE) + indent() + 12;
    }

    double height() {
        return face.size() * (note.isEmpty() ? 1 : 1 + NOTE) + padding();
    }

    void paint(Graphics2D g, Rectangle2D box) {
        double middle = box.getY() + padding() / 2 - 0.5 + face.size() / 2;
        if (plate == null) {
            g.drawImage(PLACE_NAMES.get(this), (int) box.getX() - HALO, (int) box.getY() - HALO, null);
            return;
        }
        Shape card = new RoundRectangle2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight(), 10, 10);
        MapStyle.edged(g, card, plate, ink, 1.5);
        if (sign != null) {
            MapStyle.at(g, box.getX() + 4 + indent() / 2, box.getCenterY(), sign);
        }
        double centre = box.getCenterX() + indent() / 2;

        MapFont small = face.sized(face.size() * NOTE);
        face.centre(g, text, centre, middle, ink);
        small.centre(g, note, centre, middle + face.size() * 0.92, ink);
    }

    private BufferedImage outlined() {
        BufferedImage image =
                new BufferedImage((int) width() + 2 * HALO, (int) height() + 2 * HALO, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = MapStyle.on(image);
        Shape letters = face.outline(text, HALO + width() / 2, HALO + 2.5 + face.size() / 2);
        MapStyle.line(g, letters, MapStyle.PAPER, face.size() / 4);
        MapStyle.fill(g, letters, ink);
        g.dispose();
        return image;
    }

    private double padding() {
        return sign == null ? 6 : 14;
    }

    private double indent() {
        return sign == null ? 0 : SIGN * face.size();
    }
}
