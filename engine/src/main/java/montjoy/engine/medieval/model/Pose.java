package montjoy.engine.medieval.model;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.List;
import java.util.Optional;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.tables.Arc;

/** Where a base is, and which way it faces. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"at", "facing"})
public record Pose(Point at, Bearing facing) {

    /** MA10. */
    public Arc arcOf(Point other) {
        return Arc.at(facing.angleTo(at.bearingTo(other)));
    }

    /** The way that they face on the whole. It is empty if they face every way. */
    public static Optional<Bearing> facingOf(List<Pose> poses) {
        Point origin = new Point(0, 0);
        Point sum =
                Point.mean(poses.stream().map(it -> origin.step(it.facing, 1)).toList());
        return origin.distanceTo(sum) < 0.2 ? Optional.empty() : Optional.of(origin.bearingTo(sum));
    }

    /** Whether the eye could tell the two apart. */
    public boolean differsFrom(Pose other) {
        return at.distanceTo(other.at) > 0.1 || facing.angleTo(other.facing) > 10;
    }
}
