package montjoy.bot.draw;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;

/** A side's colour and shape. Either is enough to tell the sides apart. */
public enum SideStyle {
    BLUE(0x17479E, "blue circles", "🔵"),
    RED(0xA81D22, "red squares", "🟥");

    private final int rgb;
    private final String words;
    private final String emoji;

    SideStyle(int rgb, String words, String emoji) {
        this.emoji = emoji;
        this.rgb = rgb;
        this.words = words;
    }

    public static SideStyle ofSide(int index) {
        return index == 0 ? BLUE : RED;
    }

    public Color colour() {
        return new Color(rgb);
    }

    /** For ground that is the side's own. */
    public Color wash() {
        return new Color(this == BLUE ? 0x78D4DEFF : 0x70FFCFC8, true);
    }

    /** The colour as it shows on a dark ground. */
    public Color bright() {
        return new Color(this == BLUE ? 0x4A86F0 : 0xE5484D);
    }

    public int accent() {
        return bright().getRGB() & 0xFFFFFF;
    }

    public String emoji() {
        return emoji;
    }

    public String words() {
        return words;
    }

    public Shape shape(double x, double y, double radius) {
        // A little smaller than its base, so that the corners barely overlap a neighbour.
        double half = radius * 0.92;
        return this == BLUE
                ? MapStyle.disc(x, y, radius)
                : new RoundRectangle2D.Double(x - half, y - half, 2 * half, 2 * half, radius * 0.4, radius * 0.4);
    }
}
