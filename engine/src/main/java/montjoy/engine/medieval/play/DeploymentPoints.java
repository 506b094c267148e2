package montjoy.engine.medieval.play;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Outline;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Shape;

/** Points of one side's deployment zone, for orders that name a landmark or a friend. */
public record DeploymentPoints(BattleGame game, SideId side) {
    /** In inches. It keeps two groups from being one unit. */
    private static final double ROOM = 0.4;

    /** The point of the piece that is in the zone and most central to that part of it, if any is. */
    public Optional<Point> within(Outline piece) {
        List<Point> inside =
                piece.interior().stream().filter(it -> nearestTo(it).equals(it)).toList();
        Point middle =
                inside.isEmpty() || inside.contains(piece.centre().rounded()) ? piece.centre() : Point.mean(inside);
        return inside.stream().min(Comparator.comparingDouble(middle::distanceTo));
    }

    public Point nearestTo(Point point) {
        Shape.Rect zone = game.battle().army(side).zone(game.field().table().layout());
        return new Point(
                Math.max(zone.west(), Math.min(zone.east(), point.x())),
                Math.max(zone.south(), Math.min(zone.north(), point.y())));
    }

    /** Where the group's middle goes, to stand by its friend at that many degrees clockwise of straight ahead. */
    public Point nextTo(Group group, Group friend, int degrees) {
        LegalOrders menu = new LegalOrders(game, side);
        ActiveGroup theirs = menu.activeGroup(friend);
        Bearing front = game.battle().army(side).forward();
        Bearing way = front.turned(degrees);
        Formation there = DeploymentPlanner.post(theirs);
        double gap = there.extent(theirs, way)
                + ROOM
                + new Formation(there.centre(), front).extent(menu.activeGroup(group), way.turned(180));
        return nearestTo(there.centre().step(way, gap));
    }
}
