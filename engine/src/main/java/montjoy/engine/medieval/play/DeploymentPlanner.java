package montjoy.engine.medieval.play;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.measured.Zone;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.FigureAction;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.phases.WorkingBattle;

/** Deploys each group in its formation round the point that it was given, or as near to that as there is room. */
final class DeploymentPlanner {
    private static final double STEP = 0.3;

    private DeploymentPlanner() {}

    static Map<FigureId, FigureAction> of(WorkingBattle working, List<ActiveGroup> companies) {
        Zone zone = new Zone(((MeasuredBattlefield) working.situation().field()).table(), working.terms());
        Map<FigureId, FigureAction> deeds = new LinkedHashMap<>();
        for (ActiveGroup activeGroup : companies) {
            Compass ordered = activeGroup.orders().face().direction();
            Formation post = post(activeGroup);
            Function<Point, List<Point>> formation = centre -> post.at(centre).places(activeGroup).stream()
                    .map(Point::rounded)
                    .toList();
            Predicate<Point> free = spot -> zone.hasRoom(activeGroup.sample(), activeGroup.army(), spot);
            Point wanted = post.centre();
            // The whole formation shifts if it can. Failing that, each man finds his own place.
            List<Point> places = formation.apply(outwards(wanted, activeGroup.army(), 8)
                    .filter(centre -> formation.apply(centre).stream().allMatch(free))
                    .findFirst()
                    .orElse(wanted));
            List<Soldier> members = leaderInTheMiddle(activeGroup.members(), post.files(activeGroup));
            for (int i = 0; i < members.size(); i++) {
                Point spot = outwards(places.get(i), activeGroup.army(), 340)
                        .filter(free)
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException("there is no room to deploy "
                                + activeGroup.group().name()));
                zone.take(members.get(i), activeGroup.army(), spot);
                deeds.put(
                        members.get(i).id(),
                        new FigureAction.Deploy(new Pose(spot, ordered == null ? post.facing() : ordered.bearing())));
            }
        }
        return deeds;
    }

    /** Where the group has been told to stand, whether or not there is room. */
    static Formation post(ActiveGroup group) {
        GroupOrders orders = group.orders();
        Compass ordered = orders.face().direction();
        Point point = requireNonNull(orders.move().point());
        return Lining.at(group.table().terrain(), point)
                .filter(it -> orders.move().kind() == GroupOrder.Move.Kind.LINE)
                .map(it -> it.formation(
                        group,
                        group.army()
                                .zone(group.table().terrain().layout())
                                .outline()
                                .centre()))
                .orElse(new Formation(point, ordered == null ? group.army().forward() : ordered.bearing()));
    }

    private static List<Soldier> leaderInTheMiddle(List<Soldier> members, int files) {
        List<Soldier> order = new ArrayList<>(members);
        if (order.get(0).personality()) {
            order.add(files / 2, order.remove(0));
        }
        return order;
    }

    /** The point, and then rings round it. */
    private static Stream<Point> outwards(Point from, Army army, double limit) {
        return IntStream.rangeClosed(0, (int) (limit / STEP))
                .boxed()
                .flatMap(ring -> army.edge().bearing().fan(ring < 30 ? 15 : 3, ring == 0 ? 0 : 180).stream()
                        .map(bearing -> from.step(bearing, ring * STEP).rounded()));
    }
}
