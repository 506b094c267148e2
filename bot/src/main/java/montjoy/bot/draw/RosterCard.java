package montjoy.bot.draw;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import montjoy.bot.chat.TextPicture;

/** What stands in for the map on the players' own table. All its text is plain. */
public record RosterCard(String title, String status, List<Section> sections) {
    private static final int WIDTH = 1000;
    private static final int MARGIN = 20;
    private static final int ROW = 54;
    private static final int FACT = 36;
    private static final int MOST_LINES = 30;
    private static final int PIP = 26;
    private static final int MOST_PIPS = 12;
    private static final int LONGEST_ALT_TEXT = 1000;

    public record Section(String heading, String summary, Color band, List<Line> lines) {
        List<Line> shown() {
            return lines.subList(0, Math.min(lines.size(), MOST_LINES));
        }

        String more() {
            return lines.size() > MOST_LINES ? " (and " + (lines.size() - MOST_LINES) + " more)" : "";
        }
    }

    /** Of its {@code pips}, which are wounds or figures, {@code lost} are crossed out. Each of its {@code facts} has a small line below it. */
    public record Line(
            SideStyle sideStyle,
            String tag,
            String name,
            String note,
            List<String> facts,
            int pips,
            int lost,
            Mood mood) {}

    public enum Mood {
        UP,
        READY,
        SPENT
    }

    public Picture picture() {
        Headless.prepare();
        int height = ROW
                + sections.stream()
                        .mapToInt(section -> ROW
                                + section.shown().stream()
                                        .mapToInt(RosterCard::height)
                                        .sum())
                        .sum();
        BufferedImage image = new BufferedImage(WIDTH, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = MapStyle.on(image);
        band(g, 0, MapStyle.DARK, MapFont.SERIF.sized(30), title, status, MapStyle.HIGHLIGHT);
        int top = ROW;
        for (Section section : sections) {
            band(
                    g,
                    top,
                    section.band(),
                    MapFont.BOLD.sized(28),
                    section.heading() + section.more(),
                    section.summary(),
                    MapStyle.PAPER);
            top += ROW;
            for (Line line : section.shown()) {
                paint(g, line, top);
                top += height(line);
            }
        }
        g.dispose();
        return new Picture(
                "roster.png",
                Png.of(image),
                Captions.shortened(String.join("; ", lines()), LONGEST_ALT_TEXT),
                () -> TextPicture.withoutKey(text()));
    }

    public String text() {
        return String.join("\n", lines());
    }

    private List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(title + ": " + status));
        for (Section section : sections) {
            lines.add(
                    section.heading() + section.more() + (section.summary().isEmpty() ? "" : ": " + section.summary()));
            section.shown()
                    .forEach(line -> lines.add((line.mood() == Mood.UP ? "> " : "  ") + line.tag() + " " + line.name()
                            + (line.note().isEmpty() ? "" : " (" + line.note() + ")")
                            + line.facts().stream().map(it -> " · " + it).collect(joining())));
        }
        return lines.stream()
                .map(line -> line.replaceAll("[\\p{Cc}\\p{Cf}]", ""))
                .toList();
    }

    private static void band(
            Graphics2D g, int top, Color colour, MapFont face, String left, String right, Color rightInk) {
        MapFont small = MapFont.BOLD.sized(25);
        MapStyle.fill(g, new Rectangle2D.Double(0, top, WIDTH, ROW), colour);
        String fitted = small.fit(right, WIDTH * 0.6);
        double from = WIDTH - MARGIN - small.width(fitted);
        small.write(g, fitted, from, top + ROW / 2.0, rightInk);
        face.write(g, face.fit(left, from - 2 * MARGIN), MARGIN, top + ROW / 2.0, MapStyle.PAPER);
    }

    private static int height(Line line) {
        return ROW + FACT * line.facts().size();
    }

    private static void paint(Graphics2D g, Line line, int top) {
        double middle = top + ROW / 2.0;
        boolean spent = line.mood() == Mood.SPENT;
        Color own = spent
                ? MapStyle.mix(line.sideStyle().colour(), MapStyle.PAPER, 0.5)
                : line.sideStyle().colour();
        MapStyle.fill(
                g,
                new Rectangle2D.Double(0, top, WIDTH, height(line)),
                MapStyle.mix(MapStyle.PAPER, MapStyle.FADED, 0.25));
        MapStyle.fill(
                g,
                new Rectangle2D.Double(0, top, WIDTH, height(line) - 1),
                line.mood() == Mood.UP ? MapStyle.HIGHLIGHT : MapStyle.PAPER);
        MapStyle.fill(g, line.sideStyle().shape(MARGIN + 22, middle, 23), own);
        MapFont.BOLD.sized(line.tag().length() > 2 ? 17 : 23).centre(g, line.tag(), MARGIN + 22, middle, Color.WHITE);
        MapFont name = MapFont.BOLD.sized(27);
        String fitted = name.fit(line.name(), 270);
        name.write(g, fitted, MARGIN + 58, middle, spent ? MapStyle.FADED : MapStyle.DARK);
        double step = PIP * Math.min(1, (double) MOST_PIPS / line.pips());
        double left = WIDTH - MARGIN - step * line.pips();
        MapFont note = MapFont.BOLD.sized(24);
        double from = MARGIN + 72 + name.width(fitted);
        note.write(g, note.fit(line.note(), left - from - 8), from, middle + 1, MapStyle.FADED);
        MapFont small = MapFont.BOLD.sized(25);
        for (int i = 0; i < line.facts().size(); i++) {
            small.write(
                    g,
                    small.fit(line.facts().get(i), WIDTH - 2 * MARGIN - 58),
                    MARGIN + 58,
                    top + ROW + (i + 0.3) * FACT,
                    MapStyle.DARK);
        }
        for (int pip = 0; pip < line.pips(); pip++) {
            double x = left + step * (pip + 0.5);
            if (pip < line.pips() - line.lost()) {
                MapStyle.fill(g, MapStyle.disc(x, middle, Math.max(1, step * 0.38)), own);
            } else {
                MapStyle.line(g, MapStyle.cross(x, middle, step * 0.28), MapStyle.DARK, Math.max(1, step / 8));
            }
        }
    }
}
