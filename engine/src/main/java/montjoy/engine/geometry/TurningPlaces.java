package montjoy.engine.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Where a moving base may have to turn, to get round the terrain and the figures. */
record TurningPlaces(MovementSpace field, Terrain terrain, double radius, List<Outline> figures) {
    /** How far from a blocked corner to look for a foothold, in inches. */
    static final double WIDEST_DETOUR = 3;

    /** The wanted places where the base can stand and may have to turn. Some beyond that reach of the start are left out. */
    List<Point> near(Point start, double reach, Predicate<Point> wanted) {
        // The terrain's own corners are already known to be clear of the terrain.
        List<Point> corners = terrain.corners(radius).near(start, start, Math.min(reach, Float.MAX_VALUE));
        corners.removeIf(corner -> !wanted.test(corner) || !field.clearOfFigures(corner));
        Consumer<Point> consider = place -> {
            if (wanted.test(place) && field.canStand(place)) {
                corners.add(place);
            }
        };
        for (Outline figure : figures) {
            if (field.matters(figure, start, reach)) {
                Point centre = figure.points().get(0);
                List<Point> ring = Corners.round(figure, radius);
                // One question to the indexes serves the whole ring.
                List<Outline> crossables =
                        field.crossables(centre, ring.get(0).distanceTo(centre) + radius + MovementSpace.BRUSH);
                for (Point corner : ring) {
                    consider.accept(corner);
                    for (Outline crossable : crossables) {
                        eitherSide(crossable, corner, consider);
                    }
                }
            }
        }
        terrain.all(Piece.Kind.SWING).forEach(swing -> swing.outline().points().forEach(consider));
        return corners;
    }

    /** A base cannot turn astride an obstacle or a ledge, so a corner that falls there is moved to either side of it. */
    List<Point> footholds(Point corner) {
        List<Point> places = new ArrayList<>(List.of(corner));
        field.crossables(corner, radius).forEach(crossable -> eitherSide(crossable, corner, places::add));
        return places;
    }

    private void eitherSide(Outline crossable, Point corner, Consumer<Point> places) {
        if (!crossable.nearerThan(radius - MovementSpace.BRUSH / 2, corner)) {
            return;
        }
        // Nudged, because a corner exactly on an edge has no direction away from it.
        Point nudged = corner.step(new Bearing(30), MovementSpace.BRUSH / 10);
        Bearing out = nudged.bearingTo(crossable.beside(nudged, radius));
        Segment across = new Segment(corner.step(out, -WIDEST_DETOUR), corner.step(out, WIDEST_DETOUR));
        for (Span span : crossable.spans(across, radius)) {
            places.accept(across.at(span.from()).rounded());
            places.accept(across.at(span.to()).rounded());
        }
    }
}
