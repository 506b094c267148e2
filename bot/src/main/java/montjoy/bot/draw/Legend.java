package montjoy.bot.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The rows under a map that explain its signs. */
public record Legend(List<Entry> entries) {
    /** {@code sign} draws round the origin, within {@link Legend#SIGN} pixels across. */
    public record Entry(Consumer<Graphics2D> sign, String words, Color ink) {
        double width() {
            return SIGN + 6 + FACE.width(words);
        }
    }

    public static final MapFont FACE = MapFont.BOLD.sized(27);

    private static final int SIGN = 36;
    private static final int ROW = 42;
    private static final int GAP = 22;

    public static Entry entry(String words, Consumer<Graphics2D> sign) {
        return new Entry(sign, words, MapStyle.FADED);
    }

    int height(double width) {
        return ROW * rows(width).size();
    }

    void paint(Graphics2D g, double left, double top, double width) {
        double middle = top + ROW / 2.0;
        for (List<Entry> row : rows(width)) {
            double x = left + (width - length(row)) / 2;
            for (Entry entry : row) {
                MapStyle.at(g, x + SIGN / 2.0, middle, entry.sign());
                FACE.write(g, entry.words(), x + SIGN + 6, middle, entry.ink());
                x += entry.width() + GAP;
            }
            middle += ROW;
        }
    }

    private List<List<Entry>> rows(double width) {
        List<List<Entry>> rows = new ArrayList<>();
        for (Entry entry : entries) {
            if (rows.isEmpty() || length(rows.get(rows.size() - 1)) + GAP + entry.width() > width) {
                rows.add(new ArrayList<>());
            }
            rows.get(rows.size() - 1).add(entry);
        }
        return rows;
    }

    private static double length(List<Entry> row) {
        return row.stream().mapToDouble(entry -> entry.width() + GAP).sum() - GAP;
    }
}
