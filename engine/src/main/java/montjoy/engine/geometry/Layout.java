package montjoy.engine.geometry;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import montjoy.engine.json.ValidationError;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * A table as a scenario describes it.
 *
 * @param openEdges the edges that are not walled
 * @param look how to draw the ground, such as "boards" or "grass"
 */
public record Layout(
        Inches width,
        Inches depth,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Compass> openEdges,
        @Nullable String look,

        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Piece> terrain) {
    private static final int LONGEST_SIDE = 240;
    private static final int MOST_PIECES = 500;
    private static final int MOST_CORNERS = 3000;

    public Layout {
        openEdges = List.copyOf(openEdges);
        terrain = List.copyOf(terrain);
        ValidationError.unless(
                Math.min(width.value(), depth.value()) >= 2 && Math.max(width.value(), depth.value()) <= LONGEST_SIDE,
                "",
                "a table is 2 to " + LONGEST_SIDE + " inches a side");
        ValidationError.unless(
                terrain.size() <= MOST_PIECES,
                "/terrain",
                "a table holds at most " + MOST_PIECES + " pieces of terrain");
        ValidationError.unless(
                openEdges.stream().noneMatch(Compass::diagonal),
                "/openEdges",
                "the edges are north, east, south and west");
        Set<String> names = new HashSet<>();
        int corners = 0;
        for (int i = 0; i < terrain.size(); i++) {
            Piece piece = terrain.get(i);
            String place = "/terrain/" + i;
            // Finding places round a piece takes time and memory in step with its size.
            Shape.Rect bounds = piece.shape().outline().bounds();
            corners += piece.shape().outline().points().size();
            ValidationError.unless(
                    Math.min(bounds.west(), bounds.south()) >= -LONGEST_SIDE
                            && Math.max(bounds.east(), bounds.north()) <= 2 * LONGEST_SIDE,
                    place,
                    "the " + piece.label() + " reaches far beyond the table");
            ValidationError.unless(
                    corners <= MOST_CORNERS, place, "the terrain has at most " + MOST_CORNERS + " corners in all");
            String name = piece.name();
            ValidationError.unless(
                    name == null || !Names.fold(name).isEmpty(), place, "a landmark's name cannot be blank");
            ValidationError.unless(
                    name == null || names.add(Names.fold(name)), place, "two landmarks are called " + name);
        }
    }

    /** The point level with {@code from} that is that many inches inside an edge. */
    public Point against(Compass edge, Point from, double inches) {
        return new Point(
                edge == Compass.WEST ? inches : edge == Compass.EAST ? width.value() - inches : from.x(),
                edge == Compass.SOUTH ? inches : edge == Compass.NORTH ? depth.value() - inches : from.y());
    }
}
