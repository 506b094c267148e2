package montjoy.engine.swordplay.measured;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Point;

/** Figures by the square that they stand in. It is immutable, and a move copies only the rows that it changes. */
final class FigureGrid {
    private static final double SQUARE = 4;

    /** Enough for the largest table. Anything further out counts as in the last square. */
    private static final int SQUARES = 60;

    /** So few figures are quicker kept in one square. */
    private static final int FEW = 24;

    record Placed(FigureId figure, Point at) {}

    private final List<List<List<Placed>>> rows;

    private FigureGrid(List<List<List<Placed>>> rows) {
        this.rows = rows;
    }

    static FigureGrid of(Map<FigureId, Point> positions) {
        int squares = positions.size() <= FEW ? 1 : SQUARES;
        FigureGrid grid = new FigureGrid(Collections.nCopies(squares, Collections.nCopies(squares, List.of())));
        for (Map.Entry<FigureId, Point> entry : positions.entrySet()) {
            grid = grid.with(entry.getKey(), entry.getValue());
        }
        return grid;
    }

    FigureGrid with(FigureId figure, Point at) {
        return changing(at, square -> square.add(new Placed(figure, at)));
    }

    FigureGrid without(FigureId figure, Point at) {
        return changing(at, square -> square.remove(new Placed(figure, at)));
    }

    /** Those whose centres are from {@code least} to {@code inches} away, in no particular order. */
    List<Placed> between(double least, double inches, Point centre) {
        List<Placed> found = new ArrayList<>();
        int west = index(centre.x() - inches);
        int east = index(centre.x() + inches);
        int north = index(centre.y() + inches);
        for (int y = index(centre.y() - inches); y <= north; y++) {
            List<List<Placed>> row = rows.get(y);
            for (int x = west; x <= east; x++) {
                List<Placed> square = row.get(x);
                for (int i = 0; i < square.size(); i++) {
                    double distance = square.get(i).at().distanceTo(centre);
                    if (distance >= least && distance <= inches) {
                        found.add(square.get(i));
                    }
                }
            }
        }
        return found;
    }

    private FigureGrid changing(Point at, Consumer<List<Placed>> change) {
        List<List<List<Placed>>> next = new ArrayList<>(rows);
        List<List<Placed>> row = new ArrayList<>(rows.get(index(at.y())));
        List<Placed> square = new ArrayList<>(row.get(index(at.x())));
        change.accept(square);
        row.set(index(at.x()), square);
        next.set(index(at.y()), row);
        return new FigureGrid(next);
    }

    private int index(double inches) {
        return Math.max(0, Math.min(rows.size() - 1, (int) (inches / SQUARE)));
    }
}
