package montjoy.engine.medieval.play;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Soldier;

/** Where a group's middle is to be, which way its ranks are to front, and how wide they are at most. */
record Formation(Point centre, Bearing facing, int mostFiles) {
    Formation(Point centre, Bearing facing) {
        this(centre, facing, Integer.MAX_VALUE);
    }

    Formation at(Point next) {
        return new Formation(next, facing, mostFiles);
    }

    Formation fronting(Bearing next) {
        return new Formation(centre, next, mostFiles);
    }

    int files(ActiveGroup group) {
        return Math.min(mostFiles, group.orders().files(group.members().size()));
    }

    /** Front rank first, each from left to right. */
    List<Point> places(ActiveGroup group) {
        return Ranks.places(group.members().size(), files(group), group.base(), centre, facing);
    }

    /** A place for each member, near where he is. */
    Map<Soldier, Point> assigned(ActiveGroup group) {
        List<Soldier> order = Ranks.fallIn(group.members(), group::at, files(group), facing);
        List<Point> places = places(group);
        Map<Soldier, Point> assigned = new LinkedHashMap<>();
        order.forEach(soldier -> assigned.put(soldier, places.get(assigned.size())));
        return assigned;
    }

    /** How far the group's bases would reach from its middle in that direction. */
    double extent(ActiveGroup group, Bearing direction) {
        return places(group).stream()
                        .mapToDouble(place -> centre.along(direction, place))
                        .max()
                        .orElseThrow()
                + group.base().value() / 2;
    }
}
