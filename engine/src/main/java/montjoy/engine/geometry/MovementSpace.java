package montjoy.engine.geometry;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The table as one moving base meets it: the terrain, the bases in its way, and the bodies that it can step over. */
public final class MovementSpace {
    /** A moving base may brush things by this much, so that it can leave or slide along what it touches. */
    static final double BRUSH = 0.01;

    /** The work of one question to an index, beyond that of testing what it finds. */
    private static final int LINE = 8;

    private static final Comparator<Leg.Hurdle> IN_ORDER =
            Comparator.comparingDouble(hurdle -> hurdle.span().from());

    /** Something that can be crossed. */
    public record Obstacle(String name, Outline outline) {}

    private final Terrain terrain;
    private final double radius;
    private final List<Outline> bases;
    private final List<Obstacle> bodies;
    /** The bases, and then the bodies. */
    private final Outline[] figures;

    /** Places are tried close together, so what spoilt one is likely to spoil the next. */
    private @Nullable Outline lastInTheWay;

    private long work;

    public MovementSpace(Terrain terrain, double radius, List<Outline> bases, List<Obstacle> bodies) {
        this.terrain = terrain;
        this.radius = radius;
        this.bases = bases;
        this.bodies = bodies;
        figures = new Outline[bases.size() + bodies.size()];
        Arrays.setAll(
                figures,
                i -> i < bases.size()
                        ? bases.get(i)
                        : bodies.get(i - bases.size()).outline());
    }

    /** The same, as if the other bases had stepped aside. */
    public MovementSpace withoutBases() {
        return new MovementSpace(terrain, radius, List.of(), bodies);
    }

    /** How much has been done here, for budgets. A unit is about one edge of an outline tested, or one way weighed. */
    public long work() {
        return work;
    }

    void spend(long units) {
        work += units;
    }

    /** The same, with nobody on it. */
    MovementSpace bare() {
        return new MovementSpace(terrain, radius, List.of(), List.of());
    }

    /** The same, without the figures that cannot matter to a move of that length. */
    MovementSpace within(Point start, double reach) {
        return new MovementSpace(
                terrain,
                radius,
                bases.stream().filter(base -> matters(base, start, reach)).toList(),
                bodies.stream()
                        .filter(body -> matters(body.outline(), start, reach))
                        .toList());
    }

    boolean matters(Outline figure, Point start, double reach) {
        return figure.nearerThan(reach + 2 * (radius + figure.radius()) + TurningPlaces.WIDEST_DETOUR, start);
    }

    int figures() {
        return figures.length;
    }

    /** About how many {@link TurningPlaces} there are on the whole table. */
    int cornerCount() {
        return terrain.corners(radius).all().size() + Corners.ROUND_A_BASE * figures();
    }

    Roadmap roadmap() {
        return terrain.roadmap(radius);
    }

    boolean anythingToLeapFrom(Point start, double reach) {
        return !terrain.all(Piece.Kind.SWING).isEmpty()
                || terrain.ledgeIndex().any(start, start, reach + radius, ledge -> true);
    }

    /** Whether the base fits there: on the table, on one level, and clear of everything. */
    public boolean canStand(Point centre) {
        double room = radius - BRUSH / 2;
        if (!terrain.holds(centre, room)
                || (lastInTheWay != null && counted(lastInTheWay).nearerThan(room, centre))
                || !clearOfFigures(centre)) {
            return false;
        }
        Predicate<Outline> inTheWay = outline -> {
            boolean near = counted(outline).nearerThan(room, centre);
            lastInTheWay = near ? outline : lastInTheWay;
            return near;
        };
        return !terrain.solids().any(centre, centre, radius, inTheWay)
                && !terrain.obstacles().any(centre, centre, radius, it -> inTheWay.test(it.outline()))
                && !terrain.ledgeIndex().any(centre, centre, radius, inTheWay);
    }

    boolean clearOfFigures(Point centre) {
        work += figures.length;
        for (Outline figure : figures) {
            if (figure.nearerThan(radius - BRUSH / 2, centre)) {
                return false;
            }
        }
        return true;
    }

    /** The obstacles and ledges that the base would touch there. */
    public List<Outline> crossablesTouching(Point centre) {
        List<Outline> touching = crossables(centre, radius + 2 * Inches.TOUCHING.value());
        touching.removeIf(outline -> !outline.touches(centre, radius));
        return touching;
    }

    /** Whether the line is free of the table's edge, of all terrain, and of any way up. A drop leaves room. */
    public boolean roomToFallBack(Segment line) {
        double height = terrain.heightAt(line.from());
        return untilSolid(line) >= line.length()
                && obstacles(line.from(), line.to(), radius).stream()
                        .allMatch(it -> it.outline().spans(line, radius - BRUSH).isEmpty())
                && rises(line).isEmpty()
                && ledges(line).stream()
                        .filter(ledge -> !ledge.spans(line, radius - BRUSH).isEmpty())
                        .allMatch(ledge -> terrain.heightAt(ledge.beside(line.from(), -BRUSH)) < height);
    }

    TurningPlaces turningPlaces() {
        return new TurningPlaces(this, terrain, radius, List.of(figures));
    }

    Leg leg(Point from, Point to) {
        Segment line = new Segment(from, to);
        Leg swing = swing(line);
        return swing != null ? swing : measure(line, untilSolid(line));
    }

    /** The same, except that a line that runs into something solid is not measured any further. */
    Leg legIfOpen(Point from, Point to) {
        Segment line = new Segment(from, to);
        Leg swing = swing(line);
        if (swing != null) {
            return swing;
        }
        if (meetsABase(line)) {
            return Leg.shut(line);
        }
        KnownLegs.Known bare = KnownLegs.of(terrain, radius, from, to);
        work += bare.work();
        Leg leg = bare.leg();
        if (bodies.isEmpty() || !leg.clear()) {
            return leg;
        }
        List<Leg.Hurdle> hurdles = over(bodies, line);
        hurdles.addAll(leg.hurdles());
        hurdles.sort(IN_ORDER);
        return new Leg(line, leg.open(), hurdles, leg.rises());
    }

    Leg measureIfOpen(Segment line) {
        return stopped(line) ? Leg.shut(line) : measure(line, line.length());
    }

    private @Nullable Leg swing(Segment line) {
        List<Terrain.Feature> swings = terrain.all(Piece.Kind.SWING);
        work += LINE + swings.size() / 8;
        for (Terrain.Feature swing : swings) {
            List<Point> ends = swing.outline().points();
            if (ends.get(0).equals(line.from())
                    && ends.equals(List.of(line.from(), line.to()))
                    && canStand(line.to())) {
                Leg.Hurdle flight =
                        new Leg.Hurdle(Crossing.Kind.SWING, swing.piece().label(), new Span(0, line.length()));
                return new Leg(line, line.length(), List.of(flight), List.of());
            }
        }
        return null;
    }

    private List<Leg.Hurdle> over(List<Obstacle> obstacles, Segment line) {
        List<Leg.Hurdle> hurdles = new ArrayList<>();
        for (Obstacle obstacle : obstacles) {
            for (Span span : counted(obstacle.outline()).spans(line, radius - BRUSH)) {
                hurdles.add(new Leg.Hurdle(Crossing.Kind.OVER, obstacle.name(), span));
            }
        }
        return hurdles;
    }

    private Leg measure(Segment line, double untilSolid) {
        double open = untilSolid;
        List<Leg.Hurdle> hurdles = over(obstacles(line.from(), line.to(), radius), line);
        for (Span span : astrideLedges(line)) {
            Point before = line.at(span.from());
            Point after = line.at(span.to());
            double gain = terrain.heightAt(after) - terrain.heightAt(before);
            if (gain == 0) {
                // Clipping the corner of a level, or walking along its brink, is no way to get anywhere.
                open = Math.min(open, span.from());
            } else {
                String level = requireNonNull(terrain.levelAt(gain > 0 ? after : before))
                        .piece()
                        .label();
                hurdles.add(new Leg.Hurdle(gain > 0 ? Crossing.Kind.CLIMB : Crossing.Kind.JUMP, level, span));
            }
        }
        hurdles.sort(IN_ORDER);
        return new Leg(line, open, hurdles, rises(line));
    }

    /** How far along the line the base gets before the edge, solid terrain or another base stops it. */
    public double untilSolid(Segment line) {
        double open = untilEdge(line);
        for (List<Outline> solids : List.of(terrain.solids().near(line.from(), line.to(), radius), bases)) {
            for (Outline solid : solids) {
                List<Span> spans = counted(solid).spans(line, radius - BRUSH);
                open = spans.isEmpty() ? open : Math.min(open, spans.get(0).from());
            }
        }
        return open;
    }

    /** Whether {@link #untilSolid} is short of the whole line. The first thing found in the way settles it. */
    public boolean stopped(Segment line) {
        return untilEdge(line) < line.length()
                || terrain.solids().any(line.from(), line.to(), radius, solid -> meets(solid, line))
                || meetsABase(line);
    }

    private boolean meets(Outline solid, Segment line) {
        return !counted(solid).spans(line, radius - BRUSH).isEmpty();
    }

    private boolean meetsABase(Segment line) {
        for (int i = 0; i < bases.size(); i++) {
            if (meets(figures[i], line)) {
                return true;
            }
        }
        return false;
    }

    /** The terrain's obstacles that may be within the margin of a line, and then the bodies. */
    private List<Obstacle> obstacles(Point from, Point to, double margin) {
        List<Obstacle> near = terrain.obstacles().near(from, to, margin);
        near.addAll(bodies);
        return near;
    }

    /** The obstacles, bodies and ledges that may be within the margin of a point. */
    List<Outline> crossables(Point centre, double margin) {
        List<Outline> near = new ArrayList<>();
        obstacles(centre, centre, margin).forEach(obstacle -> near.add(obstacle.outline()));
        near.addAll(terrain.ledgeIndex().near(centre, centre, margin));
        return near;
    }

    private List<Outline> ledges(Segment line) {
        return terrain.ledgeIndex().near(line.from(), line.to(), radius);
    }

    private Outline counted(Outline tested) {
        work += tested.points().size();
        return tested;
    }

    private double untilEdge(Segment line) {
        double room = radius - BRUSH;
        if (terrain.holds(line.to(), room)) {
            return line.length();
        }
        double across = share(
                line.from().x(), line.to().x(), room, terrain.layout().width().value() - room);
        double up = share(
                line.from().y(), line.to().y(), room, terrain.layout().depth().value() - room);
        return line.length() * Math.min(across, up);
    }

    /** How much of the way from one value to another stays between the bounds. */
    private static double share(double from, double to, double low, double high) {
        return to >= low && to <= high ? 1 : Math.max(0, ((to < low ? low : high) - from) / (to - from));
    }

    private List<Span> astrideLedges(Segment line) {
        List<Span> spans = new ArrayList<>();
        ledges(line).forEach(ledge -> spans.addAll(counted(ledge).spans(line, radius - BRUSH)));
        return Span.merge(spans);
    }

    private List<Leg.Rise> rises(Segment line) {
        List<Terrain.Feature> levels = terrain.levels().near(line.from(), line.to(), 0);
        return levels.isEmpty() ? List.of() : rises(line, levels);
    }

    private List<Leg.Rise> rises(Segment line, List<Terrain.Feature> levels) {
        long before = work;
        TreeSet<Double> borders = new TreeSet<>();
        for (Terrain.Feature level : levels) {
            for (Span span : counted(level.outline()).spans(line)) {
                borders.add(span.from());
                borders.add(span.to());
            }
        }
        if (borders.isEmpty()) {
            return List.of();
        }
        // Finding each height tests some of the same levels again.
        work += borders.size() * (LINE + (work - before) / 4);
        List<Leg.Rise> rises = new ArrayList<>();
        double height = terrain.heightAt(line.from());
        for (double border : borders) {
            double next =
                    terrain.heightAt(line.at((border + requireNonNullElse(borders.higher(border), line.length())) / 2));
            if (next > height) {
                rises.add(new Leg.Rise(border, next - height));
            }
            height = next;
        }
        return rises;
    }
}
