package montjoy.engine.geometry;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.List;

/** Degrees clockwise from north. */
public record Bearing(@JsonValue double degrees) {

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Bearing {
        degrees = lessWholeTurns(Point.round(lessWholeTurns(lessWholeTurns(degrees) + 360)));
    }

    /** The remainder of a double is slow to find, and most angles need none. */
    private static double lessWholeTurns(double degrees) {
        return Math.abs(degrees) < 360 ? degrees : degrees > 0 && degrees < 720 ? degrees - 360 : degrees % 360;
    }

    public Bearing turned(double clockwise) {
        return new Bearing(degrees + clockwise);
    }

    /** The smaller angle between the two, 0 to 180. */
    public double angleTo(Bearing other) {
        double angle = Math.abs(degrees - other.degrees);
        return Point.round(Math.min(angle, 360 - angle));
    }

    /** This bearing, then those ever further to either side of it. */
    public List<Bearing> fan(int step, int widest) {
        List<Bearing> fan = new ArrayList<>(List.of(this));
        for (int turn = step; turn <= widest; turn += step) {
            fan.add(turned(turn));
            if (turn < 180) {
                fan.add(turned(-turn));
            }
        }
        return fan;
    }
}
