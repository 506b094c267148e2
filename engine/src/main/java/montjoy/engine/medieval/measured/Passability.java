package montjoy.engine.medieval.measured;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Journey;
import montjoy.engine.geometry.MovementSpace;
import montjoy.engine.geometry.Outline;
import montjoy.engine.geometry.PathFinder;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Route;
import montjoy.engine.geometry.Segment;
import montjoy.engine.geometry.Terrain;

/** MA8: where a base can go. Only impassable terrain and the table's edge matter; {@link Going} says how fast. */
public final class Passability {
    /** A man, or a group that goes as one. {@code fraction} is how much of all the battle's figures that is. */
    public record Traveller(double radius, Inches move, double fraction) {}

    /** G7: in a battle of more figures than this, they share this many budgets for finding long ways. */
    private static final int BUDGETS = 40;

    private final Terrain solids;
    private final Map<Double, MovementSpace> fields = new HashMap<>();

    public Passability(Terrain terrain) {
        solids = terrain.solidsOnly();
    }

    public static double length(List<Point> path) {
        double length = 0;
        for (int i = 1; i < path.size(); i++) {
            length += path.get(i - 1).distanceTo(path.get(i));
        }
        return length;
    }

    /** The first {@code inches} of a path. */
    public static List<Point> cut(List<Point> path, double inches) {
        List<Point> kept = new ArrayList<>(List.of(path.get(0)));
        double left = inches;
        for (int i = 1; i < path.size() && left > 0; i++) {
            double leg = path.get(i - 1).distanceTo(path.get(i));
            kept.add(leg <= left ? path.get(i) : path.get(i - 1).towards(path.get(i), left));
            left -= leg;
        }
        return kept;
    }

    public boolean fits(Point spot, double radius) {
        return field(radius).canStand(spot);
    }

    /** How far along the line a base gets. */
    double open(Point from, Point to, double radius) {
        return field(radius).untilSolid(new Segment(from, to));
    }

    boolean clear(Point from, Point to, double radius) {
        return !field(radius).stopped(new Segment(from, to));
    }

    /** The way to a point, round what is in between. If there is none, it is the straight line, as far as that goes. */
    public List<Point> way(Point from, Point to, Traveller traveller) {
        double radius = traveller.radius();
        if (clear(from, to, radius)) {
            return List.of(from, to);
        }
        return journey(from, List.of(to), traveller)
                .map(Journey::path)
                .filter(path -> path.size() > 1)
                .orElseGet(() -> List.of(from, from.towards(to, Math.max(0, open(from, to, radius) - 0.02))));
    }

    /** The way to the nearest of the spots, round what is in between. */
    Optional<Journey> journey(Point from, List<Point> spots, Traveller traveller) {
        return new PathFinder(field(traveller.radius()), from)
                .atAnyDistance(spots, traveller.move(), Math.min(1, BUDGETS * traveller.fraction()));
    }

    /** MA30: a way to one of the spots, within the allowance, that also goes round these enemies. */
    Optional<Route> wayRound(Base man, List<Base> enemies, Map<Point, Double> drawbacks, double allowance) {
        List<Outline> bases = enemies.stream()
                .map(enemy -> Outline.disc(enemy.at, enemy.radius))
                .toList();
        return new PathFinder(new MovementSpace(solids, man.radius, bases, List.of()), man.at)
                .inOneMove(
                        List.copyOf(drawbacks.keySet()),
                        spot -> drawbacks.getOrDefault(spot, 0.0),
                        new Inches(allowance),
                        false);
    }

    private MovementSpace field(double radius) {
        return fields.computeIfAbsent(radius, r -> new MovementSpace(solids, r, List.of(), List.of()));
    }
}
