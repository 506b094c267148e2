package montjoy.bot.draw;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import montjoy.engine.geometry.Layout;
import org.jspecify.annotations.Nullable;

/**
 * The page that a map is printed on: the score, the table within its rulers, perhaps a close-up, and any keys.
 *
 * @param title shown under the table with the keys, if there are any
 */
public record MapSheet(Viewport view, Layout table, Scoreboard score, String title, List<Legend> keys) {
    /** A phone shows under a third of this, so no lettering that matters is under 30 pixels. The rest is for enlarging. */
    private static final int WIDTH = 1000;

    private static final int MARGIN = 18;
    private static final int TITLE_ROW = 46;
    private static final MapFont TITLE = MapFont.SERIF.sized(32);

    /** Part of the table again, larger, in a strip under it. */
    public record CloseUp(Window window, BiConsumer<Graphics2D, Viewport> contents) {}

    public static Viewport viewport(Window window) {
        return Viewport.fitting(
                window,
                MapBorder.BREADTH,
                Scoreboard.HEIGHT + MapBorder.RIM,
                WIDTH - MapBorder.BREADTH - MapBorder.RIM);
    }

    /** Whatever {@code contents} draws is cut off at the rulers. */
    public byte[] png(Consumer<Graphics2D> contents, @Nullable CloseUp closeUp) {
        return Easel.lend(easel -> draw(easel, contents, closeUp));
    }

    private byte[] draw(Easel easel, Consumer<Graphics2D> contents, @Nullable CloseUp closeUp) {
        int keyWidth = WIDTH - 2 * MARGIN;
        int top = (int) view.frame().getMaxY() + MapBorder.BREADTH - 4;
        Viewport strip = closeUp == null
                ? null
                : new Viewport(
                        closeUp.window(),
                        (WIDTH - 2.0 * MapBorder.RIM) / closeUp.window().width(),
                        MapBorder.RIM,
                        top + 2);
        top = strip == null ? top : (int) strip.frame().getMaxY() + MapBorder.RIM;
        int height = top
                + (title.isEmpty() ? 0 : TITLE_ROW)
                + keys.stream().mapToInt(key -> key.height(keyWidth)).sum();
        BufferedImage image = easel.canvas(WIDTH, height);
        Graphics2D g = MapStyle.on(image);
        g.setBackground(MapStyle.PAPER);
        g.clearRect(0, 0, WIDTH, height);
        score.paint(g);
        g.setClip(view.frame().getBounds());
        contents.accept(g);
        if (closeUp != null && strip != null) {
            Window part = closeUp.window();
            MapStyle.dashes(
                    g,
                    new Rectangle2D.Double(
                            view.x(part.west()),
                            view.y(part.north()),
                            part.width() * view.scale(),
                            part.depth() * view.scale()),
                    MapStyle.DARK,
                    2.5,
                    10,
                    8);
            g.setClip(strip.frame().getBounds());
            closeUp.contents().accept(g, strip);
            MapStyle.dashes(g, strip.frame(), MapStyle.DARK, 8, 20, 14);
        }
        g.setClip(null);
        MapBorder.paint(g, view, table);
        if (!title.isEmpty()) {
            TITLE.centre(g, TITLE.fit(title, keyWidth), WIDTH / 2.0, top + TITLE_ROW / 2.0, MapStyle.DARK);
            top += TITLE_ROW;
        }
        for (Legend key : keys) {
            key.paint(g, MARGIN, top, keyWidth);
            top += key.height(keyWidth);
        }
        g.dispose();
        return Png.of(image, easel.palette());
    }
}
