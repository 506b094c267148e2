package montjoy.engine.medieval.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Shape;

/** A side, its own table edge, how far in from that it may deploy (MA69), and its objectives. */
public record Army(
        SideId id,
        Compass edge,
        Inches deployWithin,

        @JsonSetter(nulls = Nulls.AS_EMPTY) @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<Goal> goals) {

    public Army {
        if (edge.diagonal()) {
            throw new IllegalArgumentException("an army's edge is north, east, south or west");
        }
    }

    public Army with(List<Goal> next) {
        return new Army(id, edge, deployWithin, next);
    }

    /** Its objectives of one kind. */
    public <T extends BattleObjective> List<T> objectives(Class<T> kind) {
        return goals.stream()
                .map(Goal::objective)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    public boolean wants(Class<? extends BattleObjective> kind) {
        return !objectives(kind).isEmpty();
    }

    public Bearing forward() {
        return edge.bearing().turned(180);
    }

    /** Its deployment zone. */
    public Shape.Rect zone(Layout table) {
        double width = table.width().value();
        double depth = table.depth().value();
        double in = deployWithin.value();
        return new Shape.Rect(
                edge == Compass.EAST ? width - in : 0,
                edge == Compass.NORTH ? depth - in : 0,
                edge == Compass.WEST ? in : width,
                edge == Compass.SOUTH ? in : depth);
    }
}
