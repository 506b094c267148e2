package montjoy.engine.swordplay.measured;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.MovementSpace;
import montjoy.engine.geometry.Outline;
import montjoy.engine.geometry.PathFinder;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Route;
import montjoy.engine.geometry.Segment;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.geometry.Walk;
import montjoy.engine.outcome.Outcome;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.SwordRefusal;

/** Finds the route for one figure's move (S7, SA4). */
final class RouteFinder implements Destination.Visitor<Outcome<Route>> {
    /** How far from a figure or a taken spot to look for somewhere to stand, in rings. */
    private static final List<Double> RINGS = List.of(0.25, 1.25, 2.25);

    /** Being a little nearer the mark is worth more than the walk that it takes. */
    private static final double NEARNESS = 3;

    private final OccupiedArena occupied;
    private final FigureId figure;
    private final Point start;
    private final Inches allowance;
    private final MovementSpace field;
    private final PathFinder paths;
    private final Predicate<Point> clearOfEnemies;

    RouteFinder(OccupiedArena occupied, FigureId figure) {
        this.occupied = occupied;
        this.figure = figure;
        start = occupied.at(figure);
        allowance = occupied.tables().move();
        field = occupied.field(figure);
        paths = new PathFinder(field, start);
        clearOfEnemies = new Contact(occupied).clearOfEnemies(figure);
    }

    @Override
    public Outcome<Route> step(Destination.Step step) {
        Bearing bearing = step.direction().bearing();
        Inches distance = step.distance();
        if (distance == null) {
            Route furthest = straight(bearing);
            return furthest.goesNowhere()
                    ? SwordRefusal.to(figure, SwordRefusal.Fault.BLOCKED, Inches.ZERO)
                    : Outcome.of(furthest);
        }
        if (!distance.within(allowance)) {
            return SwordRefusal.to(figure, SwordRefusal.Fault.TOO_FAR, distance);
        }
        Outcome<Route> exact = spot(new Destination.Spot(start.step(bearing, distance.value())));
        return exact.accepted().isPresent() || distance.within(Inches.TOUCHING)
                ? exact
                : SwordRefusal.to(
                        figure,
                        SwordRefusal.Fault.BLOCKED,
                        straight(bearing, distance).length());
    }

    @Override
    public Outcome<Route> spot(Destination.Spot spot) {
        Point point = spot.point().rounded();
        if (!occupied.terrain().holds(point, 0)) {
            return SwordRefusal.to(figure, SwordRefusal.Fault.OFF_THE_TABLE);
        }
        if (!field.canStand(point)) {
            return SwordRefusal.to(figure, SwordRefusal.Fault.NO_ROOM);
        }
        return paths.inOneMove(List.of(point), it -> 0, allowance, false)
                .map(this::unlessStill)
                .orElseGet(() -> paths.atAnyDistance(List.of(point), allowance, 1)
                        .<Outcome<Route>>map(far -> SwordRefusal.to(figure, SwordRefusal.Fault.TOO_FAR, far.length()))
                        .orElseGet(() -> SwordRefusal.to(figure, SwordRefusal.Fault.NO_WAY)));
    }

    @Override
    public Outcome<Route> towards(Destination.Towards towards) {
        Point point = towards.point().rounded();
        if (!occupied.terrain().holds(point, 0)) {
            return SwordRefusal.to(figure, SwordRefusal.Fault.OFF_THE_TABLE);
        }
        return headFor(free(point) ? List.of(point) : around(point, occupied.radius()), spot -> spot.distanceTo(point));
    }

    @Override
    public Outcome<Route> landmark(Destination.Landmark landmark) {
        return occupied.terrain()
                .landmark(landmark.name())
                .map(this::headFor)
                .orElseGet(() -> SwordRefusal.to(figure, SwordRefusal.Fault.NO_SUCH_PLACE));
    }

    @Override
    public Outcome<Route> figure(Destination.Figure other) {
        if (other.id().equals(figure)) {
            return SwordRefusal.to(figure, SwordRefusal.Fault.ALREADY_THERE);
        }
        if (!occupied.board().positions().containsKey(other.id())) {
            return SwordRefusal.to(figure, SwordRefusal.Fault.TARGET_GONE, other.id());
        }
        return headFor(around(occupied.at(other.id()), 2 * occupied.radius()), spot -> 0);
    }

    private Outcome<Route> headFor(Terrain.Feature place) {
        Outline outline = place.outline();
        if (place.piece().kind() == Piece.Kind.SWING) {
            return towards(new Destination.Towards(outline.points().get(0)));
        }
        boolean standable = place.piece().standable();
        if (!standable && occupied.at(start, place)) {
            return SwordRefusal.to(figure, SwordRefusal.Fault.ALREADY_THERE);
        }
        Point centre = outline.centre();
        List<Point> spots = (standable ? outline.interior() : outline.rim(occupied.radius(), 0.5))
                .stream().filter(this::free).toList();
        return spots.isEmpty()
                ? headFor(around(centre, occupied.radius()), spot -> spot.distanceTo(centre))
                : headFor(spots, spot -> standable ? spot.distanceTo(centre) : 0);
    }

    /** Gets to the best of the spots if one move will do it, and otherwise as far on the way as it can. */
    private Outcome<Route> headFor(List<Point> spots, ToDoubleFunction<Point> offMark) {
        Optional<Route> now = paths.inOneMove(spots, spot -> NEARNESS * offMark.applyAsDouble(spot), allowance, false);
        if (now.isPresent()) {
            return unlessStill(now.get());
        }
        return new PathFinder(occupied.journeyField(figure), start)
                .atAnyDistance(spots, allowance, 1)
                // If only figures bar the way, it goes as far as they let it.
                .or(() -> new PathFinder(field.withoutBases(), start).atAnyDistance(spots, allowance, 1))
                .map(far -> new Walk(field).follow(far.path(), allowance, clearOfEnemies))
                .filter(route -> !route.goesNowhere())
                .map(Outcome::of)
                .orElseGet(() -> SwordRefusal.to(figure, SwordRefusal.Fault.NO_WAY));
    }

    /** Free places in the nearest ring round a point that has any on its level. */
    private List<Point> around(Point centre, double clearance) {
        double height = occupied.terrain().heightAt(centre);
        List<Point> onAnyLevel = new ArrayList<>();
        for (double ring : RINGS) {
            List<Point> places = centre.ring(centre.bearingTo(start), 30, clearance + ring).stream()
                    .filter(place -> free(place) && inSight(place, centre))
                    .toList();
            List<Point> level = places.stream()
                    .filter(place -> occupied.terrain().heightAt(place) == height)
                    .toList();
            if (!level.isEmpty()) {
                return level;
            }
            onAnyLevel.addAll(places);
        }
        return onAnyLevel;
    }

    private boolean inSight(Point place, Point centre) {
        Segment line = new Segment(place, centre);
        return occupied.terrain().along(line).stream()
                .noneMatch(it -> it.piece().kind() == Piece.Kind.WALL
                        && it.outline().meets(line)
                        && !it.outline().contains(centre));
    }

    private boolean free(Point spot) {
        return field.canStand(spot) && clearOfEnemies.test(spot);
    }

    private Route straight(Bearing bearing) {
        return straight(bearing, allowance);
    }

    private Route straight(Bearing bearing, Inches distance) {
        return new Walk(field).straight(start, bearing, distance, Walk.Gait.SCRAMBLING, clearOfEnemies);
    }

    private Outcome<Route> unlessStill(Route route) {
        return route.goesNowhere() ? SwordRefusal.to(figure, SwordRefusal.Fault.ALREADY_THERE) : Outcome.of(route);
    }
}
