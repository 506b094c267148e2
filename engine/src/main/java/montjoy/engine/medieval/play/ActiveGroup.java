package montjoy.engine.medieval.play;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import montjoy.engine.game.ArgMax;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.measured.MeasuredBattle;
import montjoy.engine.medieval.measured.Passability;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.phases.WorkingBattle;

/** Those of a group who have a choice now, and what they can see of the table. */
public record ActiveGroup(WorkingBattle working, Group group, List<Soldier> members) {

    /** Figures whose centres are within this many inches of one another still look like one body. */
    static final double ONE_BODY = 3;

    public GroupOrders orders() {
        return group.orders();
    }

    public Soldier sample() {
        return members.get(0);
    }

    MeasuredBattle table() {
        return (MeasuredBattle) working.situation();
    }

    Army army() {
        return working.army(sample().side());
    }

    Point at(Soldier soldier) {
        return table().pose(soldier.id()).at();
    }

    ActiveGroup of(List<Soldier> some) {
        return new ActiveGroup(working, group, some);
    }

    Inches base() {
        return working.terms().base(sample());
    }

    double allowance() {
        return working.terms().move(sample()).value();
    }

    /** What it does when charged. Left to themselves, bows that are not attacking keep their places. */
    GroupOrder.Habit whenCharged() {
        GroupOrder.Habit habit = orders().now(GroupOrder.Habit.Topic.WHEN_CHARGED);
        boolean told = Stream.concat(orders().habits().stream(), orders().answers().stream())
                .anyMatch(habit::equals);
        boolean standingOff = working.terms().range(sample()).value() > 0
                && orders().charge().foe() == null
                && orders().move().kind() != GroupOrder.Move.Kind.CLOSE;
        return !told && standingOff ? GroupOrder.Habit.FACE_ONLY : habit;
    }

    /** The party that the rest should make for. Size counts, but those who have run and rallied count for less. */
    public ActiveGroup mainBody() {
        double front = members.stream().mapToDouble(this::advance).max().orElseThrow();
        return ArgMax.of(
                parties(ONE_BODY).stream(),
                party -> party.members.size()
                        - Math.max(
                                0,
                                front
                                        - party.members.stream()
                                                .mapToDouble(this::advance)
                                                .max()
                                                .orElseThrow()
                                        - ONE_BODY));
    }

    private double advance(Soldier soldier) {
        return new Point(0, 0).along(army().forward(), at(soldier));
    }

    /** The way that it has been told to face, as seen from that point. */
    Optional<Bearing> ordered(Point from) {
        GroupOrder.Face face = orders().face();
        return Optional.ofNullable(face.direction())
                .map(Compass::bearing)
                .or(() -> Optional.ofNullable(face.foe())
                        .flatMap(foe -> nearest(foe, from))
                        .map(foe -> from.bearingTo(centreOf(bodyOf(foe)))));
    }

    /** An enemy, and those of his group who are about him and running or standing as he is. */
    List<Soldier> bodyOf(Soldier foe) {
        return table().enemiesAround(sample().id(), at(foe), 12).stream()
                .filter(it -> it.standing()
                        && it.group().equals(foe.group())
                        && it.has(Soldier.Mark.ROUTING) == foe.has(Soldier.Mark.ROUTING))
                .toList();
    }

    /** Where its middle gets to in that many inches, on the way to a point. */
    Point along(Point to, double inches) {
        List<Point> way = Passability.cut(way(to), inches);
        return way.get(way.size() - 1);
    }

    /** The middle of a group that is split round a building is inside it, so its way begins at the man nearest the goal. */
    public List<Point> way(Point to) {
        Point centre = centre();
        Point from = table().passability().fits(centre, base().value() / 2)
                ? centre
                : Collections.min(members.stream().map(this::at).toList(), Comparator.comparingDouble(to::distanceTo));
        return table().way(sample().id(), members.size(), from, to);
    }

    public Bearing facing() {
        return facingOf(members);
    }

    public Point centre() {
        return centreOf(members);
    }

    Point centreOf(List<Soldier> soldiers) {
        return Point.mean(soldiers.stream().map(this::at).toList());
    }

    /** Split wherever no member's centre is within that many inches of another's. */
    List<ActiveGroup> parties(double apart) {
        List<ActiveGroup> parties = new ArrayList<>();
        Map<Soldier, Point> left = new LinkedHashMap<>();
        members.forEach(it -> left.put(it, at(it)));
        while (!left.isEmpty()) {
            Deque<Point> reached =
                    new ArrayDeque<>(List.of(left.values().iterator().next()));
            List<Soldier> party = new ArrayList<>();
            while (!reached.isEmpty()) {
                Point from = reached.remove();
                left.entrySet()
                        .removeIf(it -> it.getValue().distanceTo(from) <= apart
                                && party.add(it.getKey())
                                && reached.add(it.getValue()));
            }
            parties.add(new ActiveGroup(working, group, party));
        }
        return parties;
    }

    /** The way that they face on the whole; their army's front if they face every way. */
    Bearing facingOf(List<Soldier> soldiers) {
        return Pose.facingOf(soldiers.stream().map(it -> table().pose(it.id())).toList())
                .orElse(army().forward());
    }

    /** The enemy targets that any member could be within that gap of. */
    List<Soldier> enemiesWithin(double gap) {
        Point centre = centre();
        double spread = members.stream()
                .mapToDouble(it -> at(it).distanceTo(centre))
                .max()
                .orElse(0);
        return table().enemiesAround(
                        sample().id(),
                        centre,
                        spread + working.terms().base(sample()).value() / 2 + gap + 0.01);
    }

    /** The standing figure of the foe that is nearest the point. If the foe is gone, the nearest of any (G3). */
    Optional<Soldier> nearest(OrderTarget foe, Point from) {
        // Routers are not worth chasing while anyone else is in sight.
        Stream<Predicate<Soldier>> wanted = foe.equals(OrderTarget.NEAREST)
                ? Stream.of(it -> !it.has(Soldier.Mark.ROUTING), it -> true)
                : Stream.of(it -> foe.includes(it) && !it.has(Soldier.Mark.ROUTING), foe::includes, it -> true);
        return wanted.flatMap(test -> nearest(from, test).stream()).findFirst();
    }

    /** The gap between the nearest of the members and the nearest standing figure of the foe. */
    public Optional<Inches> gapTo(OrderTarget foe) {
        return nearest(foe, centre()).map(near -> {
            List<Soldier> theirs = working.roster()
                    .where(it -> it.standing()
                            && it.side().equals(near.side())
                            && (foe.figure() != null
                                    ? it.equals(near)
                                    : it.group().equals(near.group())));
            return members.stream()
                    .flatMap(mine -> theirs.stream().map(other -> table().gap(mine.id(), other.id())))
                    .min(Comparator.naturalOrder())
                    .orElseThrow();
        });
    }

    private Optional<Soldier> nearest(Point from, Predicate<Soldier> test) {
        for (double radius = 4; radius < 1000; radius *= 4) {
            Optional<Soldier> found = table().enemiesAround(sample().id(), from, radius).stream()
                    .filter(it -> it.standing() && test.test(it))
                    .min(Comparator.comparingDouble(it -> from.distanceTo(at(it))));
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }
}
