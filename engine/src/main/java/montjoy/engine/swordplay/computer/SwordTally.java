package montjoy.engine.swordplay.computer;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.engine.game.Event;
import montjoy.engine.game.Measure;
import montjoy.engine.geometry.Crossing;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Segment;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.swordplay.measured.MeasuredArena;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.SwordEvent;

/** Counts what a fight looked like: whether it came to an end, and which of the table's heights and swings were used. */
public final class SwordTally {
    public static final String EARLY = "beforeLimitShare";
    public static final String STUCK = "stuckPushShare";
    public static final String USED = "terrainUse";

    private final List<Terrain.Feature> pieces;
    private final Set<Terrain.Feature> used = new HashSet<>();
    private int pushes;
    private int stuck;

    SwordTally(Fight fight) {
        pieces = ((MeasuredArena) fight.ground())
                .table().landmarks().stream()
                        .filter(it -> it.piece().height() != null || it.piece().kind() == Piece.Kind.SWING)
                        .toList();
    }

    /** A swing is used by swinging on it. A level is used by going on to it or along it, or by leaping from it. */
    void count(List<Event> events) {
        for (Event event : events) {
            if (event instanceof SwordEvent.Moved push && push.manner() == SwordEvent.Manner.PUSHED) {
                pushes++;
                stuck += push.distance().within(Inches.TOUCHING) ? 1 : 0;
            } else if (event instanceof SwordEvent.TriedToCross crossed && crossed.kind() == Crossing.Kind.SWING) {
                pieces.stream()
                        .filter(it -> it.piece().label().equals(crossed.what()))
                        .forEach(used::add);
            } else if (event instanceof SwordEvent.Moved moved && used.size() < pieces.size()) {
                pieces.stream()
                        .filter(it -> it.piece().height() != null && !used.contains(it) && onIt(it, moved))
                        .forEach(used::add);
            }
        }
    }

    List<Measure> measures(Fight end) {
        Integer limit = end.terms().turnLimit();
        return Stream.concat(
                        Stream.of(
                                Measure.whether(
                                        EARLY, null, limit == null || end.turn().number() < limit),
                                Measure.of(STUCK, stuck, pushes)),
                        pieces.stream()
                                .map(it -> Measure.whether(USED, it.piece().label(), used.contains(it))))
                .toList();
    }

    /** Merely walking off it at the start is no use of it. */
    private static boolean onIt(Terrain.Feature piece, SwordEvent.Moved moved) {
        List<Point> path = moved.path();
        boolean began = piece.outline().contains(path.get(0));
        return began
                ? piece.outline().contains(path.get(path.size() - 1)) || moved.manner() == SwordEvent.Manner.ATTACK
                : IntStream.range(1, path.size())
                        .anyMatch(i -> piece.outline().meets(new Segment(path.get(i - 1), path.get(i))));
    }
}
