package montjoy.engine.swordplay.measured;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.MovementSpace;
import montjoy.engine.geometry.Outline;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Segment;
import montjoy.engine.swordplay.model.Fighter;
import org.jspecify.annotations.Nullable;

/** Who can cross swords with whom. */
final class Contact {
    /** SA36. */
    private static final Inches HEIGHT_REACH = new Inches(1);

    /** SA40. */
    private static final Inches REACH_ACROSS = new Inches(1);

    private static final int PLACES_ROUND_A_BASE = 24;

    private final OccupiedArena occupied;
    /** Laid out when first needed, and asked many times. */
    private @Nullable MovementSpace furniture;

    Contact(OccupiedArena occupied) {
        this.occupied = occupied;
    }

    /** The enemies that the figure would be engaged with if it stood there. */
    List<Fighter> enemiesFrom(FigureId figure, Point spot) {
        Fighter self = occupied.roster().get(figure);
        return occupied.near(
                spot, REACH_ACROSS, other -> self.opposes(other) && between(spot, occupied.at(other.id())));
    }

    /** For a place from which the figure could fight the target, how many more enemies it would take on there. */
    ToIntFunction<Point> otherEnemies(FigureId figure, FigureId target) {
        Fighter self = occupied.roster().get(figure);
        List<Point> others = new ArrayList<>();
        occupied.near(
                        occupied.at(target),
                        new Inches(2 * (occupied.radius() + REACH_ACROSS.value())),
                        other -> self.opposes(other) && !other.id().equals(target))
                .forEach(other -> others.add(occupied.at(other.id())));
        return place -> {
            int count = 0;
            for (Point other : others) {
                count += between(place, other) ? 1 : 0;
            }
            return count;
        };
    }

    /** SA5: a plain move must not end in contact. */
    Predicate<Point> clearOfEnemies(FigureId figure) {
        return spot -> enemiesFrom(figure, spot).isEmpty();
    }

    /** The widest gap that a move that long could close, were nothing in the way. */
    double reachAfter(Inches move) {
        return move.value() + REACH_ACROSS.value() + Inches.TOUCHING.value();
    }

    boolean between(Point one, Point other) {
        Inches gap = occupied.gap(one, other);
        if (!gap.within(REACH_ACROSS)) {
            return false;
        }
        Inches drop = new Inches(
                Math.abs(occupied.terrain().heightAt(one) - occupied.terrain().heightAt(other)));
        return drop.within(HEIGHT_REACH) && (gap.within(Inches.TOUCHING) || across(one, other));
    }

    /** Whether furniture, a body or a ledge lies between the two. A loser who is out is not in his own way. */
    boolean divided(Point one, Point other) {
        Segment line = new Segment(one, other);
        return crossablesTouching(one).stream().anyMatch(outline -> outline.meets(line) && !outline.contains(other));
    }

    /** Places within a move of {@code start} from which one might fight the figure at {@code target}, if {@link #between} agrees. */
    List<Point> placesRound(Point target, Point start, Inches move) {
        double diameter = 2 * occupied.radius();
        List<Point> places = target.ring(target.bearingTo(start), 360 / PLACES_ROUND_A_BASE, diameter);
        for (Outline barrier : crossablesTouching(target)) {
            Bearing over = target.bearingTo(barrier.beside(target, 0));
            for (Bearing bearing : over.fan(15, 60)) {
                Point beyond = target.step(bearing, diameter + REACH_ACROSS.value());
                places.add(barrier.beside(beyond, occupied.radius()).rounded());
            }
        }
        places.removeIf(place -> !new Inches(start.distanceTo(place)).within(move));
        return places;
    }

    private boolean across(Point one, Point other) {
        Segment line = new Segment(one, other);
        for (Outline barrier : crossablesTouching(one)) {
            if (barrier.touches(other, occupied.radius()) && barrier.meets(line)) {
                return occupied.terrain().all(Piece.Kind.WALL).stream()
                        .noneMatch(wall -> wall.outline().meets(line));
            }
        }
        return false;
    }

    private List<Outline> crossablesTouching(Point centre) {
        List<Fighter> bodies = occupied.near(centre, Inches.TOUCHING, it -> it.posture() == Fighter.Posture.OUT);
        if (!bodies.isEmpty()) {
            return occupied.space(bodies).crossablesTouching(centre);
        }
        if (furniture == null) {
            furniture = occupied.bareField();
        }
        return furniture.crossablesTouching(centre);
    }
}
