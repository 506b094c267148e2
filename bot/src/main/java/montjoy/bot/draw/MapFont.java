package montjoy.bot.draw;

import static java.util.Objects.requireNonNull;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.io.InputStream;
import java.text.AttributedString;
import java.util.Map;

/** A face at a size. Every face is packed in the jar, so a map looks the same on any host, but for letters that they lack. */
public record MapFont(Font font) {
    public static final MapFont BOLD = load("DejaVuSansCondensed-Bold");
    public static final MapFont SERIF = load("DejaVuSerifCondensed-BoldItalic");

    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);
    private static final double CAPITAL_HEIGHT = 0.73;

    public MapFont sized(double pixels) {
        return new MapFont(font.deriveFont((float) pixels));
    }

    public double size() {
        return font.getSize2D();
    }

    public double width(String text) {
        return packed(text)
                ? font.getStringBounds(text, SMOOTH).getWidth()
                : layout(text).getAdvance();
    }

    /** As much of a user's text as this face can show in that width, which may be nothing. */
    public String fit(String text, double pixels) {
        StringBuilder known = new StringBuilder();
        Captions.shortened(text, 120)
                .codePoints()
                .filter(letter -> font.canDisplay(letter)
                        ? Character.getType(letter) != Character.NON_SPACING_MARK
                        : HostFonts.showing(letter).isPresent())
                .forEach(known::appendCodePoint);
        String fitted = Captions.plain(known.toString());
        for (int most = fitted.length() - 1; most > 0 && width(fitted) > pixels; most--) {
            fitted = Captions.shortened(fitted, most);
        }
        return fitted;
    }

    /** The same, or if none of it can be shown, the {@code id}. */
    public String fit(String text, String id, double pixels) {
        String fitted = fit(text, pixels);
        return fitted.isEmpty() ? id : fitted;
    }

    /** This face, or a smaller one in which the text fits that width. */
    public MapFont within(String text, double pixels) {
        return sized(size() * Math.min(1, pixels / Math.max(1, width(text))));
    }

    void write(Graphics2D g, String text, double left, double middle, Color ink) {
        g.setFont(font);
        g.setColor(ink);
        if (packed(text)) {
            g.drawString(text, (float) left, baseline(middle));
        } else {
            layout(text).draw(g, (float) left, baseline(middle));
        }
    }

    public void centre(Graphics2D g, String text, double x, double middle, Color ink) {
        write(g, text, x - width(text) / 2, middle, ink);
    }

    /** The shapes of the letters, centred on a point. */
    Shape outline(String text, double x, double middle) {
        return layout(text).getOutline(AffineTransform.getTranslateInstance(x - width(text) / 2, baseline(middle)));
    }

    private boolean packed(String text) {
        return font.canDisplayUpTo(text) < 0;
    }

    private TextLayout layout(String text) {
        AttributedString letters = new AttributedString(text, Map.of(TextAttribute.FONT, font));
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int letter = text.codePointAt(at);
            Font face = font.canDisplay(letter)
                    ? font
                    : HostFonts.showing(letter)
                            .map(it -> it.deriveFont(font.getSize2D()))
                            .orElse(font);
            letters.addAttribute(TextAttribute.FONT, face, at, at + Character.charCount(letter));
        }
        return new TextLayout(letters.getIterator(), SMOOTH);
    }

    private float baseline(double middle) {
        return (float) (middle + size() * CAPITAL_HEIGHT / 2);
    }

    private static MapFont load(String face) {
        String resource = "/net/sf/jasperreports/fonts/dejavu/" + face + ".ttf";
        try (InputStream in = requireNonNull(MapFont.class.getResourceAsStream(resource), resource)) {
            return new MapFont(Font.createFont(Font.TRUETYPE_FONT, in));
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException("cannot load the font " + face, e);
        }
    }
}
