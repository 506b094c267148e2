package montjoy.bot.draw;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.net.URL;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import montjoy.engine.text.Names;

/** The pictures on tokens and banners. The README credits their artists. */
public enum Icon {
    BARBUTE,
    BOWMAN,
    CROSSBOW,
    CROSSED_SWORDS,
    FENCER,
    MOUNTED_KNIGHT,
    MUSKET,
    PIKEMAN,
    PITCHFORK,
    SPEARS,
    SWORDMAN,
    VISORED_HELM;

    private static final double DRAWN_AT = 512;

    private record Sprite(Icon icon, int size, Color ink) {}

    private static final Map<Icon, Shape> SHAPES = new ConcurrentHashMap<>();

    /** Filling these shapes is slow, and a map has hundreds of a few of them. */
    private static final LoadingCache<Sprite, BufferedImage> SPRITES =
            Caffeine.newBuilder().maximumSize(400).executor(Runnable::run).build(Icon::draw);

    /** Centred on the point, and {@code size} pixels across. */
    public void paint(Graphics2D g, double x, double y, double size, Color ink) {
        int pixels = (int) Math.max(2, Math.round(size));
        g.drawImage(
                SPRITES.get(new Sprite(this, pixels, ink)),
                (int) Math.round(x - pixels / 2.0),
                (int) Math.round(y - pixels / 2.0),
                null);
    }

    private static BufferedImage draw(Sprite sprite) {
        BufferedImage image = new BufferedImage(sprite.size(), sprite.size(), BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D g = MapStyle.on(image);
        g.scale(sprite.size() / DRAWN_AT, sprite.size() / DRAWN_AT);
        MapStyle.fill(g, SHAPES.computeIfAbsent(sprite.icon(), Icon::load), sprite.ink());
        g.dispose();
        return image;
    }

    private Shape load() {
        URL file = requireNonNull(Icon.class.getResource("/icons/" + Names.word(this) + ".svg"));
        return requireNonNull(new com.github.weisj.jsvg.parser.SVGLoader().load(file))
                .computeShape();
    }
}
