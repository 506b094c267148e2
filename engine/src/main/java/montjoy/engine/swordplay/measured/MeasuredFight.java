package montjoy.engine.swordplay.measured;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Crossing;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.MovementSpace;
import montjoy.engine.geometry.PathFinder;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Route;
import montjoy.engine.geometry.Segment;
import montjoy.engine.geometry.Shape;
import montjoy.engine.geometry.Walk;
import montjoy.engine.outcome.Outcome;
import montjoy.engine.swordplay.model.Destination;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.SwordSituation;

/** The situation on a map. */
public final class MeasuredFight implements SwordSituation {
    /** SA38. */
    private static final Inches ELBOW_ROOM = new Inches(1);

    /** An attacker walks this many inches further to avoid taking on a second enemy. */
    private static final double SECOND_ENEMY = 10;

    /** In inches: how much further the search for the nearest enemies looks each time. */
    private static final double RING_WIDTH = 6;

    /** A band of gaps from a figure. */
    private record Ring(double beyond, double upTo) {
        Ring next() {
            return new Ring(upTo, upTo + RING_WIDTH);
        }
    }

    private final OccupiedArena occupied;
    private final Contact contact;

    public MeasuredFight(OccupiedArena occupied) {
        this.occupied = occupied;
        contact = new Contact(occupied);
    }

    @Override
    public List<Fighter> enemiesTouching(FigureId figure) {
        return contact.enemiesFrom(figure, occupied.at(figure));
    }

    @Override
    public Stream<Fighter> enemiesByDistance(FigureId figure) {
        Fighter self = occupied.roster().get(figure);
        Layout table = occupied.terrain().layout();
        double widest = table.width().value() + table.depth().value();
        return Stream.iterate(new Ring(-1, RING_WIDTH), ring -> ring.beyond() < widest, Ring::next)
                .flatMap(ring -> occupied.byDistance(figure, ring.beyond(), ring.upTo(), self::opposes));
    }

    @Override
    public Stream<Fighter> enemiesInReach(FigureId figure) {
        return occupied.byDistance(
                figure,
                -1,
                contact.reachAfter(occupied.tables().move()),
                occupied.roster().get(figure)::opposes);
    }

    @Override
    public Inches gap(FigureId one, FigureId other) {
        return occupied.gap(occupied.at(one), occupied.at(other));
    }

    @Override
    public boolean above(FigureId figure, FigureId opponent) {
        return height(figure) > height(opponent);
    }

    @Override
    public boolean restricted(FigureId figure, FigureId opponent) {
        Point at = occupied.at(figure);
        return occupied.terrain().all(Piece.Kind.NARROWS).stream()
                        .anyMatch(narrows -> narrows.outline().contains(at))
                || !occupied.bareField()
                        .roomToFallBack(new Segment(at, at.step(away(figure, opponent), ELBOW_ROOM.value())));
    }

    @Override
    public boolean at(FigureId figure, String landmark) {
        return occupied.terrain()
                .landmark(landmark)
                .filter(place -> occupied.at(occupied.at(figure), place))
                .isPresent();
    }

    @Override
    public List<Fighter> figuresAt(String landmark) {
        return occupied.terrain()
                .landmark(landmark)
                .map(place -> {
                    Shape.Rect box = place.outline().bounds();
                    Point corner = new Point(box.west(), box.south());
                    Point middle = Point.mean(List.of(corner, new Point(box.east(), box.north())));
                    return occupied.near(
                            middle,
                            new Inches(middle.distanceTo(corner)),
                            it -> it.inAction() && occupied.at(occupied.at(it.id()), place));
                })
                .orElse(List.of());
    }

    @Override
    public List<String> landmarks() {
        return occupied.terrain().landmarks().stream()
                .map(place -> place.piece().label())
                .toList();
    }

    @Override
    public Optional<Route> approach(FigureId attacker, FigureId target, boolean leap) {
        if (gap(attacker, target).value() > contact.reachAfter(occupied.tables().move())) {
            return Optional.empty();
        }
        Point start = occupied.at(attacker);
        ToIntFunction<Point> others = contact.otherEnemies(attacker, target);
        Point enemy = occupied.at(target);
        Inches move = occupied.tables().move();
        List<Point> places = contact.placesRound(enemy, start, move);
        return places.isEmpty()
                ? Optional.empty()
                : new PathFinder(occupied.field(attacker), start)
                        .inOneMove(
                                places,
                                place -> contact.between(place, enemy)
                                        ? SECOND_ENEMY * others.applyAsInt(place)
                                        : Double.POSITIVE_INFINITY,
                                move,
                                leap)
                        .filter(route -> !leap || !endsInAClimb(route));
    }

    /** Jumping off a balcony and climbing back on to it is not leaping at anybody. */
    private static boolean endsInAClimb(Route route) {
        List<Crossing> crossings = route.crossings();
        return !crossings.isEmpty() && crossings.get(crossings.size() - 1).kind() == Crossing.Kind.CLIMB;
    }

    @Override
    public Outcome<Route> route(FigureId figure, Destination destination) {
        return destination.accept(new RouteFinder(occupied, figure));
    }

    @Override
    public Optional<Point> roomNear(FigureId newcomer, Point wanted) {
        MovementSpace field = occupied.space(occupied.near(wanted, new Inches(2 * RING_WIDTH), it -> true));
        return Stream.iterate(0.0, ring -> ring <= RING_WIDTH, ring -> ring + occupied.radius())
                .flatMap(ring -> new Bearing(0)
                        .fan(30, ring == 0 ? 0 : 180).stream()
                                .map(bearing -> wanted.step(bearing, ring).rounded()))
                .filter(spot -> field.canStand(spot)
                        && contact.clearOfEnemies(newcomer).test(spot)
                        && occupied.terrain().all(Piece.Kind.WALL).stream()
                                .noneMatch(wall -> wall.outline().meets(new Segment(wanted, spot))))
                .findFirst();
    }

    @Override
    public Flight flight(FigureId figure) {
        FigureId threat = enemiesByDistance(figure).findFirst().orElseThrow().id();
        Point from = occupied.at(figure);
        Walk walk = new Walk(occupied.field(figure));
        Inches move = occupied.tables().move();
        Function<Bearing, Route> run =
                bearing -> walk.straight(from, bearing, move, Walk.Gait.SCRAMBLING, contact.clearOfEnemies(figure));
        Route best = run.apply(away(figure, threat));
        // The table's edge ends a flight (SA19). Anything else in the way is dodged (SA46).
        double slack = Inches.TOUCHING.value();
        boolean endedByEdge = !occupied.terrain().holds(best.end(), occupied.radius() + slack)
                && !occupied.terrain().holds(from.step(away(figure, threat), move.value()), occupied.radius() - slack);
        if (!endedByEdge) {
            best = away(figure, threat).fan(15, 75).stream()
                    .map(run)
                    .max(Comparator.comparing(route -> occupied.gap(route.end(), occupied.at(threat))))
                    .orElseThrow();
        }
        Bearing heading = best.goesNowhere() ? away(figure, threat) : from.bearingTo(best.end());
        return new Flight(
                best,
                !move.within(best.length()) && occupied.terrain().leadsOff(best.end(), occupied.radius(), heading));
    }

    @Override
    public Optional<Route> giveWay(FigureId figure, FigureId attacker) {
        Route step = new Walk(occupied.field(figure, occupied.tables().giveWay()))
                .straight(
                        occupied.at(figure),
                        away(figure, attacker),
                        occupied.tables().giveWay(),
                        Walk.Gait.STEPPING,
                        contact.clearOfEnemies(figure));
        return contact.between(step.end(), occupied.at(attacker)) ? Optional.empty() : Optional.of(step);
    }

    @Override
    public boolean level(FigureId one, FigureId other) {
        return height(one) == height(other) && !contact.divided(occupied.at(one), occupied.at(other));
    }

    @Override
    public Route swap(FigureId winner, FigureId loser) {
        Segment step = new Segment(occupied.at(winner), occupied.at(loser));
        return new Route(List.of(step.from(), step.to()), new Inches(step.length()), List.of());
    }

    @Override
    public Bearing away(FigureId loser, FigureId winner) {
        return occupied.at(winner).bearingTo(occupied.at(loser));
    }

    @Override
    public Route push(FigureId loser, Bearing bearing, Inches distance) {
        return new Walk(occupied.field(loser, distance))
                .straight(occupied.at(loser), bearing, distance, Walk.Gait.TUMBLING, spot -> true);
    }

    private double height(FigureId figure) {
        return occupied.terrain().heightAt(occupied.at(figure));
    }
}
