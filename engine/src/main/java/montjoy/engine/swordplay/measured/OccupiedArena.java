package montjoy.engine.swordplay.measured;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.MovementSpace;
import montjoy.engine.geometry.Outline;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.swordplay.model.Effort;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.Roster;
import montjoy.engine.swordplay.tables.SwordTables;

/** The board, and who is on it. */
public record OccupiedArena(MeasuredArena board, Roster roster, SwordTables tables) {

    /** In inches. It covers rounding, and the corners of the polygon that is walked round a base. */
    private static final double MARGIN = 0.25;

    Terrain terrain() {
        return board.table();
    }

    double radius() {
        return tables.base().value() / 2;
    }

    Point at(FigureId figure) {
        return board.at(figure);
    }

    /** In the roster's order, those that pass the test and are within that gap of a base at the point, or just beyond. */
    List<Fighter> near(Point point, Inches gap, Predicate<Fighter> wanted) {
        List<Fighter> found = new ArrayList<>();
        for (FigureGrid.Placed placed : around(point, 0, gap.value())) {
            Fighter fighter = roster.get(placed.figure());
            if (wanted.test(fighter)) {
                found.add(fighter);
            }
        }
        if (found.size() > 1) {
            found.sort(Comparator.comparingInt(fighter -> roster.placeOf(fighter.id())));
        }
        return found;
    }

    /** Nearest first, and then in the roster's order: those whose gap is over {@code beyond} and at most {@code upTo}. */
    Stream<Fighter> byDistance(FigureId figure, double beyond, double upTo, Predicate<Fighter> wanted) {
        record Found(Fighter fighter, double gap) {}
        Point from = at(figure);
        List<Found> found = new ArrayList<>();
        for (FigureGrid.Placed placed : around(from, beyond, upTo)) {
            Fighter fighter = roster.get(placed.figure());
            double gap = gap(from, placed.at()).value();
            if (gap > beyond && gap <= upTo && wanted.test(fighter)) {
                found.add(new Found(fighter, gap));
            }
        }
        found.sort(Comparator.comparingDouble(Found::gap)
                .thenComparingInt(it -> roster.placeOf(it.fighter().id())));
        return found.stream().map(Found::fighter);
    }

    private List<FigureGrid.Placed> around(Point point, double leastGap, double widestGap) {
        return board.indexed().grid().between(leastGap, widestGap + 2 * radius() + MARGIN, point);
    }

    /**
     * SA5, SA42, S37: living figures block the mover, and those that are out are obstacles. In a large fight it has only
     * those that one move could meet.
     */
    public MovementSpace field(FigureId mover) {
        return Effort.of(roster).reduced()
                ? field(mover, tables.move())
                : space(roster.all().stream()
                        .filter(it -> !it.id().equals(mover))
                        .toList());
    }

    /** With only the figures that a move of that length could meet. */
    MovementSpace field(FigureId mover, Inches length) {
        return space(near(at(mover), length, it -> !it.id().equals(mover)));
    }

    /** What a journey of several moves is planned round. The search grows with the cube of the figures in it. */
    MovementSpace journeyField(FigureId mover) {
        Effort effort = Effort.of(roster);
        return effort.reduced()
                ? space(byDistance(
                                mover, -1, tables.move().value(), it -> !it.id().equals(mover))
                        .limit(effort.figuresSkirted())
                        .toList())
                : field(mover);
    }

    /** With nobody on it, living or not. */
    MovementSpace bareField() {
        return new MovementSpace(terrain(), radius(), List.of(), List.of());
    }

    Inches gap(Point one, Point other) {
        return new Inches(Math.max(0, one.distanceTo(other) - 2 * radius()));
    }

    boolean at(Point point, Terrain.Feature landmark) {
        if (landmark.piece().kind() == Piece.Kind.SWING) {
            return gap(point, landmark.outline().points().get(0)).within(Inches.TOUCHING);
        }
        return landmark.piece().standable()
                ? landmark.outline().contains(point)
                : landmark.outline().touches(point, radius());
    }

    MovementSpace space(List<Fighter> figures) {
        List<Outline> bases = new ArrayList<>();
        List<MovementSpace.Obstacle> bodies = new ArrayList<>();
        for (Fighter fighter : figures) {
            if (fighter.inAction()) {
                bases.add(Outline.disc(at(fighter.id()), radius()));
            } else if (fighter.posture() == Fighter.Posture.OUT) {
                bodies.add(new MovementSpace.Obstacle(
                        "body of " + fighter.name(), Outline.disc(at(fighter.id()), radius())));
            }
        }
        return new MovementSpace(terrain(), radius(), bases, bodies);
    }
}
