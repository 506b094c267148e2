package montjoy.bot.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import montjoy.bot.narrate.Words;
import montjoy.engine.game.SideId;
import montjoy.engine.text.Names;

/** The head of a map: the turn, between the two sides. Each has a bar of its losses, which is full when it is beaten. */
public record Scoreboard(Color band, String status, List<Score> scores) {
    static final int HEIGHT = 92;

    private static final int WIDTH = 1000;
    private static final double BAR = 370;
    private static final double MARGIN = 14;
    private static final MapFont NAME = MapFont.BOLD.sized(33);
    private static final MapFont NOTE = MapFont.BOLD.sized(26);

    /** All its text is plain. {@code share} is of the losses that would beat it, and {@code note} is written on the bar. */
    public record Score(String side, String players, double share, String note) {}

    /** What a map is told of a side: who plays it, in plain text, what it has lost, and the loss that beats it. */
    public record Tally(String players, int lost, int limit) {
        public Score score(SideId side, String note) {
            return new Score(side.name(), players, (double) lost / Math.max(1, limit), note);
        }
    }

    /** Across the top, 1,000 units wide. */
    void paint(Graphics2D g) {
        MapStyle.fill(g, new Rectangle2D.Double(0, 0, WIDTH, HEIGHT), band);
        for (int side = 0; side < scores.size(); side++) {
            paint(g, scores.get(side), SideStyle.ofSide(side), side == 0 ? MARGIN : WIDTH - MARGIN - BAR);
        }
        // "Turn 3" over "of 12", or "Victory:" over the winner.
        String[] lines = status.split(" (?=of )|(?<=:) |\n", 2);
        double room = WIDTH - 2 * (BAR + 2 * MARGIN);
        for (int line = 0; line < lines.length; line++) {
            String text = NAME.fit(lines[line], 1.6 * room);
            NAME.sized(line == 0 ? 38 : 30)
                    .within(text, room)
                    .centre(
                            g,
                            text,
                            WIDTH / 2.0,
                            lines.length == 1 ? HEIGHT / 2.0 : 28 + 38 * line,
                            MapStyle.HIGHLIGHT);
        }
    }

    private static void paint(Graphics2D g, Score score, SideStyle style, double left) {
        MapStyle.edged(g, style.shape(left + 13, 25, 13), style.bright(), Color.WHITE, 2);
        String name = NAME.fit(score.side(), Words.capital(Names.word(style)), BAR - 34);
        NAME.write(g, name, left + 34, 25, Color.WHITE);
        double from = left + 44 + NAME.width(name);
        NOTE.write(
                g,
                from + 40 > left + BAR ? "" : NOTE.fit(score.players(), left + BAR - from),
                from,
                27,
                MapStyle.PAPER);
        Shape bar = new RoundRectangle2D.Double(left, 50, BAR, 33, 12, 12);
        MapStyle.fill(g, bar, MapStyle.mix(MapStyle.DARK, style.colour(), 0.3));
        MapStyle.fill(
                g,
                new RoundRectangle2D.Double(left, 50, BAR * Math.min(1, score.share()), 33, 12, 12),
                MapStyle.mix(style.bright(), style.colour(), 0.3));
        MapStyle.line(g, bar, style.bright(), 2.5);
        String note = NOTE.fit(score.note(), 1.2 * BAR);
        NOTE.within(note, BAR - 12).centre(g, note, left + BAR / 2, 66, Color.WHITE);
    }
}
