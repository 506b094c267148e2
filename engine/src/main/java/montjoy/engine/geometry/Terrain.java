package montjoy.engine.geometry;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.lang.ref.WeakReference;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table's layout, measured once so that questions about it are quick. */
public final class Terrain {

    /** A piece and its footprint. */
    public record Feature(Piece piece, Outline outline) {}

    /** Stairs lie on top of a platform that they cut into. */
    private static final Comparator<Feature> TOP_FIRST =
            Comparator.comparingDouble(level -> level.piece().kind() == Piece.Kind.STAIRS
                    ? Double.NEGATIVE_INFINITY
                    : -requireNonNull(level.piece().height()).value());

    private static final int MOST_LEDGES_GONE_ROUND = 3000;

    private static final Map<Layout, WeakReference<Terrain>> IN_USE = new WeakHashMap<>();

    private final Object token = new Object();
    private final Layout layout;
    private final List<Feature> features;
    private final Map<Piece.Kind, List<Feature>> byKind;
    private final BoxTree<Feature> everything;
    private final BoxTree<Feature> levels;
    private final BoxTree<Feature> hindrances;
    private final BoxTree<Outline> solids;
    private final BoxTree<MovementSpace.Obstacle> obstacles;
    private final PerRadius<BoxTree<Point>> corners = new PerRadius<>(this::findCorners);
    private final PerRadius<Roadmap> roadmaps = new PerRadius<>(radius -> new Roadmap(this, radius));
    private volatile @Nullable BoxTree<Outline> ledges;
    private volatile @Nullable Terrain solidsOnly;

    public Terrain(Layout layout) {
        this.layout = layout;
        features = layout.terrain().stream()
                .map(piece -> new Feature(piece, piece.shape().outline()))
                .toList();
        byKind = features.stream()
                .collect(Collectors.groupingBy(feature -> feature.piece().kind()));
        everything = BoxTree.of(features, Feature::outline);
        hindrances = BoxTree.of(
                features.stream()
                        .filter(it -> it.piece().rough() || it.piece().stopsRiders())
                        .toList(),
                Feature::outline);
        levels = BoxTree.of(
                features.stream()
                        .filter(feature -> feature.piece().height() != null)
                        .sorted(TOP_FIRST)
                        .toList(),
                Feature::outline);
        solids = BoxTree.of(
                features.stream()
                        .filter(feature -> feature.piece().solid())
                        .map(Feature::outline)
                        .toList(),
                outline -> outline);
        obstacles = BoxTree.of(
                all(Piece.Kind.OBSTACLE).stream()
                        .map(it -> new MovementSpace.Obstacle(it.piece().label(), it.outline()))
                        .toList(),
                MovementSpace.Obstacle::outline);
    }

    /** Games on the same table share what has been worked out about it, for as long as any of them is in memory. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Terrain shared(Layout layout) {
        synchronized (IN_USE) {
            WeakReference<Terrain> kept = IN_USE.get(layout);
            Terrain terrain = kept == null ? null : kept.get();
            if (terrain == null) {
                terrain = new Terrain(layout);
                IN_USE.remove(layout);
                IN_USE.put(layout, new WeakReference<>(terrain));
            }
            return terrain;
        }
    }

    Object token() {
        return token;
    }

    @JsonValue
    public Layout layout() {
        return layout;
    }

    /** The same table with only what stops movement, for rules in which nothing else slows it. */
    public Terrain solidsOnly() {
        Terrain known = solidsOnly;
        if (known == null) {
            known = new Terrain(new Layout(
                    layout.width(),
                    layout.depth(),
                    layout.openEdges(),
                    layout.look(),
                    layout.terrain().stream().filter(Piece::solid).toList()));
            solidsOnly = known;
        }
        return known;
    }

    public List<Feature> features() {
        return features;
    }

    public List<Feature> all(Piece.Kind kind) {
        return byKind.getOrDefault(kind, List.of());
    }

    /** The pieces that may lie on or touch a line, in the scenario's order. No other does. */
    public List<Feature> along(Segment line) {
        return everything.near(line.from(), line.to(), 0);
    }

    /** The pieces that are rough or stop riders, and may be within that distance of a line. */
    public List<Feature> hindrancesNear(Segment line, double inches) {
        return hindrances.near(line.from(), line.to(), inches);
    }

    public boolean hinders() {
        return !hindrances.all().isEmpty();
    }

    public List<Feature> landmarks() {
        return features.stream()
                .filter(feature -> feature.piece().name() != null)
                .toList();
    }

    public Optional<Feature> landmark(String name) {
        return features.stream()
                .filter(feature -> name.equals(feature.piece().name()))
                .findFirst();
    }

    /** The lines where one level drops to another with no stairs. */
    public List<Outline> ledges() {
        return ledgeIndex().all();
    }

    public double heightAt(Point point) {
        Feature level = levelAt(point);
        return level == null ? 0 : requireNonNull(level.piece().height()).value();
    }

    /** Whether the point is on the table, at least {@code margin} from every edge. */
    public boolean holds(Point point, double margin) {
        return point.x() >= margin
                && point.y() >= margin
                && point.x() <= layout.width().value() - margin
                && point.y() <= layout.depth().value() - margin;
    }

    /** Whether a base there touches an open edge, and is heading out through it. */
    public boolean leadsOff(Point centre, double radius, Bearing heading) {
        return layout.openEdges().stream()
                .anyMatch(edge -> edge.bearing().angleTo(heading) < 90
                        && !holds(centre.step(edge.bearing(), radius + Inches.TOUCHING.value()), 0));
    }

    /** The platforms and stairs, with those that lie on top first. */
    BoxTree<Feature> levels() {
        return levels;
    }

    BoxTree<Outline> solids() {
        return solids;
    }

    BoxTree<MovementSpace.Obstacle> obstacles() {
        return obstacles;
    }

    /** Found when first needed, as a battle never needs them. */
    BoxTree<Outline> ledgeIndex() {
        BoxTree<Outline> known = ledges;
        if (known == null) {
            known = BoxTree.of(LevelEdges.of(this), outline -> outline);
            ledges = known;
        }
        return known;
    }

    /** The platform or stair under a point. */
    @Nullable
    Feature levelAt(Point point) {
        return levels.first(point, level -> level.outline().contains(point));
    }

    /** Where a base of that size may have to turn, to get round terrain. */
    BoxTree<Point> corners(double radius) {
        return corners.get(radius);
    }

    Roadmap roadmap(double radius) {
        return roadmaps.get(radius);
    }

    /** G8: the longest, if there are too many to find the corners of them all. */
    List<Outline> ledgesToGoRound() {
        return ledges().size() <= MOST_LEDGES_GONE_ROUND
                ? ledges()
                : ledges().stream()
                        .sorted(Comparator.comparingDouble(
                                ledge -> -ledge.edges().get(0).length()))
                        .limit(MOST_LEDGES_GONE_ROUND)
                        .toList();
    }

    private BoxTree<Point> findCorners(double radius) {
        MovementSpace field = new MovementSpace(this, radius, List.of(), List.of());
        Stream<Point> ofPieces = features.stream()
                .filter(feature -> !feature.piece().standable())
                .flatMap(feature -> Corners.round(feature.outline(), radius).stream())
                .flatMap(corner -> field.turningPlaces().footholds(corner).stream());
        Stream<Point> ofLedges = ledgesToGoRound().stream().flatMap(ledge -> Corners.round(ledge, radius).stream());
        return BoxTree.ofPoints(Stream.concat(ofPieces, ofLedges)
                .filter(field::canStand)
                .distinct()
                .toList());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Terrain terrain && layout.equals(terrain.layout);
    }

    @Override
    public int hashCode() {
        return layout.hashCode();
    }

    @Override
    public String toString() {
        return layout.toString();
    }
}
