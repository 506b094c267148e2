package montjoy.engine.medieval.measured;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import montjoy.engine.geometry.Outline;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Segment;
import montjoy.engine.geometry.Span;
import montjoy.engine.geometry.Terrain;

/** MA72, MA73: how far the ground lets a figure get along a path. */
final class Going {
    /** What an inch of rough going costs. */
    private static final double ROUGH = 2;

    private final WorkingTable table;
    private final Terrain terrain;

    Going(WorkingTable table) {
        this.table = table;
        terrain = table.terrain;
    }

    /** How far a march or a flight gets. A rider may cross what any of his unit began by touching. */
    double marching(Base man, List<Point> path, double allowance) {
        return Math.min(
                wading(path, allowance),
                untilStopped(
                        man,
                        path,
                        piece -> table.unitOf(man, new HashSet<>()).stream()
                                .anyMatch(mate -> piece.touches(mate.at, mate.radius))));
    }

    /** How far a charge or a lap gets. A rider is free only of what he is astride already. */
    double charging(Base man, List<Point> path, double allowance) {
        return Math.min(
                wading(path, allowance),
                untilStopped(man, path, piece -> piece.nearerThan(man.radius - WorkingTable.TOUCH, path.get(0))));
    }

    /** How far the allowance goes, with the ground past the path's end taken as open. */
    double wading(List<Point> path, double allowance) {
        double left = allowance;
        double gone = 0;
        for (int i = 1; i < path.size() && terrain.hinders(); i++) {
            Segment leg = new Segment(path.get(i - 1), path.get(i));
            double from = 0;
            for (Span rough : roughOn(leg)) {
                double open = rough.from() - from;
                double wading = rough.to() - rough.from();
                if (left <= open + ROUGH * wading) {
                    return gone + from + (left <= open ? left : open + (left - open) / ROUGH);
                }
                left -= open + ROUGH * wading;
                from = rough.to();
            }
            if (left <= leg.length() - from) {
                return gone + from + left;
            }
            left -= leg.length() - from;
            gone += leg.length();
        }
        return gone + left;
    }

    /** The piece that stops riders which he is touching, if he rides. */
    Optional<Piece> barrierAt(Base man) {
        return terrain.hindrancesNear(new Segment(man.at, man.at), man.radius + WorkingTable.TOUCH).stream()
                .filter(it -> man.soldier().mounted()
                        && it.piece().stopsRiders()
                        && it.outline().touches(man.at, man.radius))
                .map(Terrain.Feature::piece)
                .findFirst();
    }

    private List<Span> roughOn(Segment leg) {
        return Span.merge(terrain.hindrancesNear(leg, 0).stream()
                .filter(it -> it.piece().rough())
                .flatMap(it -> it.outline().spans(leg).stream())
                .toList());
    }

    private double untilStopped(Base man, List<Point> path, Predicate<Outline> free) {
        double gone = 0;
        for (int i = 1; i < path.size() && man.soldier().mounted() && terrain.hinders(); i++) {
            Segment leg = new Segment(path.get(i - 1), path.get(i));
            OptionalDouble stop = terrain.hindrancesNear(leg, man.radius).stream()
                    .filter(it -> it.piece().stopsRiders() && !free.test(it.outline()))
                    .flatMap(it -> it.outline().spans(leg, man.radius - Base.BRUSH).stream())
                    .mapToDouble(Span::from)
                    .min();
            if (stop.isPresent()) {
                return gone + stop.getAsDouble();
            }
            gone += leg.length();
        }
        return Double.POSITIVE_INFINITY;
    }
}
