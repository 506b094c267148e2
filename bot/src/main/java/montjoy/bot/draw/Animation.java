package montjoy.bot.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;

/** Paints the frames of a replay over one picture of the table. */
public final class Animation {
    private static final int WIDTH = 560;
    private static final double SHRINK = WIDTH / 1000.0;
    private static final int HEAD = (int) Math.ceil(Scoreboard.HEIGHT * SHRINK);
    private static final MapFont NAME = MapFont.BOLD.sized(17);
    /** Among more figures than this, names would hide them. */
    private static final int MOST_NAMED = 16;

    /** A figure. Its {@code base} is in inches, and its {@code name} may be empty. */
    public record Token(Point at, SideStyle side, Icon icon, double base, String name, boolean down) {}

    /** A blow, or a {@code shot} that is so far along its way. */
    public record Strike(Point from, Point to, boolean shot, double along) {}

    public record Frame(Scoreboard score, List<Token> tokens, List<Strike> strikes, int hundredths) {}

    private final Viewport view;
    private final BufferedImage ground;

    public Animation(Terrain table, Window window) {
        Headless.prepare();
        view = Viewport.fitting(window, 0, HEAD, WIDTH);
        ground = new BufferedImage(WIDTH, (int) view.frame().getMaxY(), BufferedImage.TYPE_INT_RGB);
        Graphics2D g = MapStyle.on(ground);
        MapStyle.fill(g, new Rectangle(WIDTH, ground.getHeight()), MapStyle.DARK);
        g.setClip(view.frame().getBounds());
        new Scenery(g, view).paint(table);
        g.dispose();
    }

    /** There must be at least one frame. */
    public byte[] gif(List<Frame> frames) {
        BufferedImage canvas = new BufferedImage(ground.getWidth(), ground.getHeight(), BufferedImage.TYPE_INT_RGB);
        // The last frame has the dead and the full bars, and so the most colours.
        Frame last = frames.get(frames.size() - 1);
        paint(
                canvas,
                new Frame(
                        last.score(),
                        last.tokens(),
                        frames.stream()
                                .flatMap(it -> it.strikes().stream())
                                .limit(20)
                                .toList(),
                        0),
                true);
        try (Gif gif = new Gif(canvas)) {
            Scoreboard shown = null;
            for (Frame frame : frames) {
                Easel.giveWay();
                paint(canvas, frame, !frame.score().equals(shown));
                shown = frame.score();
                gif.add(canvas, frame.hundredths());
            }
            return gif.bytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void paint(BufferedImage canvas, Frame frame, boolean withScore) {
        Graphics2D g = MapStyle.on(canvas);
        if (withScore) {
            MapStyle.at(g, 0, 0, there -> {
                there.scale(SHRINK, SHRINK);
                frame.score().paint(there);
            });
        }
        g.setClip(0, HEAD, WIDTH, canvas.getHeight());
        g.drawImage(ground, 0, 0, null);
        List<Token> tokens = frame.tokens().stream()
                .filter(it -> view.window().shows(it.at()))
                .sorted(Comparator.comparing(it -> !it.down()))
                .toList();
        tokens.forEach(token -> paint(g, token));
        Labels names = new Labels(view.frame());
        List<Token> named = tokens.stream()
                .filter(it ->
                        !it.down() && !it.name().isEmpty() && frame.tokens().size() <= MOST_NAMED)
                .toList();
        named.forEach(token -> names.neverCover(box(token)));
        named.forEach(token -> names.beside(
                box(token),
                List.of(Label.onGround(
                        NAME.fit(token.name(), "?", 110), NAME, token.side().colour()))));
        names.paintLeaders(g);
        names.paint(g);
        frame.strikes().forEach(strike -> paint(g, strike));
        g.dispose();
    }

    private Rectangle2D box(Token token) {
        return Labels.box(view.x(token.at().x()), view.y(token.at().y()), 2 * radius(token), 2 * radius(token));
    }

    private double radius(Token token) {
        return Math.max(3, token.base() * view.scale() * 0.58);
    }

    private void paint(Graphics2D g, Token token) {
        Point2D at = view.at(token.at());
        double radius = radius(token);
        if (token.down()) {
            MapStyle.line(
                    g,
                    MapStyle.cross(at.getX(), at.getY(), radius * 0.55),
                    MapStyle.mix(token.side().colour(), MapStyle.FADED, 0.5),
                    Math.max(1.5, radius / 4));
            return;
        }
        MapStyle.fill(g, token.side().shape(at.getX(), at.getY(), radius + 1), Color.WHITE);
        MapStyle.fill(
                g,
                token.side().shape(at.getX(), at.getY(), radius),
                token.side().colour());
        if (radius >= 6) {
            token.icon().paint(g, at.getX(), at.getY(), 1.5 * radius, Color.WHITE);
        }
    }

    private void paint(Graphics2D g, Strike strike) {
        double length = strike.from().distanceTo(strike.to());
        if (strike.shot()) {
            MapStyle.line(
                    g,
                    new Line2D.Double(
                            view.at(strike.from().towards(strike.to(), Math.max(0, length * strike.along() - 1.5))),
                            view.at(strike.from().towards(strike.to(), length * strike.along()))),
                    MapStyle.DARK,
                    2);
        } else {
            Point2D at = view.at(Point.mean(List.of(strike.from(), strike.to())));
            double radius = Math.max(4, view.scale() * 0.4);
            MapStyle.fill(g, MapStyle.disc(at.getX(), at.getY(), radius), MapStyle.HIGHLIGHT);
            Icon.CROSSED_SWORDS.paint(g, at.getX(), at.getY(), 1.6 * radius, MapStyle.DARK);
        }
    }
}
