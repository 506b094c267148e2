package montjoy.engine.medieval.play;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import montjoy.engine.game.ArgMax;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;

/** Keeps a group that holds in one piece. Its largest unit stands, and the rest fall in beside it or behind it. */
final class ClosingRanks {
    /** In inches: how much further a man will walk to keep the group's frontage as it was ordered. */
    private static final double OUT_OF_SHAPE = 3;

    private record Slot(Point at, boolean inFront) {}

    private final ActiveGroup free;
    private final double spacing;
    private final List<Point> taken = new ArrayList<>();
    private final List<Slot> slots = new ArrayList<>();

    /** {@code free} are those of the group who may move. */
    ClosingRanks(ActiveGroup free) {
        this.free = free;
        spacing = free.base().value() + Ranks.ELBOW;
    }

    /** Only those who have to move. */
    Map<FigureId, Pose> poses() {
        ActiveGroup steady = free.of(free.group().standing(free.working().roster()).stream()
                .filter(it -> it.obedient() && !free.group().resting().contains(it.id()))
                .toList());
        ActiveGroup core = ArgMax.of(
                steady.mainBody().parties(free.base().value() + Inches.TOUCHING.value()).stream(),
                unit -> unit.members().size());
        Map<FigureId, Pose> poses = new LinkedHashMap<>();
        if (core.members().size() == steady.members().size()) {
            return poses;
        }
        Bearing front = front(core);
        Point middle = core.centre();
        double foremost = core.members().stream()
                .mapToDouble(it -> middle.along(front, core.at(it)))
                .max()
                .orElseThrow();
        int wanting = free.orders().files(steady.members().size());
        for (Soldier soldier : core.members()) {
            boolean inFront = middle.along(front, core.at(soldier)) > foremost - spacing / 2;
            wanting -= inFront ? 1 : 0;
            take(new Slot(core.at(soldier), inFront), front);
        }
        Set<Soldier> standing = Set.copyOf(core.members());
        Map<Boolean, List<Soldier>> near = free.members().stream()
                .filter(it -> !standing.contains(it))
                .collect(Collectors.partitioningBy(it ->
                        slots.stream().anyMatch(slot -> slot.at().distanceTo(free.at(it)) <= free.allowance())));
        poses.putAll(FormingUp.catchUp(free.of(near.getOrDefault(false, List.of())), middle));
        List<Soldier> movers = near.getOrDefault(true, List.of()).stream()
                .sorted(Comparator.comparingDouble(it -> free.at(it).distanceTo(middle)))
                .toList();
        Set<FigureId> moving = movers.stream().map(Soldier::id).collect(toSet());
        for (Soldier soldier : movers) {
            boolean widen = wanting > 0;
            Optional<Slot> slot = slots.stream()
                    .sorted(Comparator.comparingDouble(
                            it -> it.at().distanceTo(free.at(soldier)) + (it.inFront() == widen ? 0 : OUT_OF_SHAPE)))
                    .filter(it -> free.table().hasRoom(soldier.id(), it.at(), moving))
                    .findFirst();
            if (slot.isPresent()) {
                wanting -= slot.get().inFront() ? 1 : 0;
                take(slot.get(), front);
                poses.put(soldier.id(), new Pose(slot.get().at(), core.facing()));
            }
        }
        return poses;
    }

    private void take(Slot slot, Bearing front) {
        double room = spacing - 2 * Ranks.ELBOW;
        taken.add(slot.at());
        slots.removeIf(it -> it.at().distanceTo(slot.at()) < room);
        for (int turn : List.of(90, -90, 180)) {
            Point next = slot.at().step(front.turned(turn), spacing);
            if (taken.stream().allMatch(it -> it.distanceTo(next) >= room)) {
                slots.add(new Slot(next, slot.inFront() && turn != 180));
            }
        }
    }

    /** The way that its ranks front, which is not the way that its men face if they have turned on the spot. */
    private Bearing front(ActiveGroup core) {
        Bearing facing = core.facing();
        Point first = core.at(core.sample());
        return core.members().stream()
                .skip(1)
                .map(core::at)
                .min(Comparator.comparingDouble(first::distanceTo))
                .map(neighbour -> ArgMax.of(
                        first.bearingTo(neighbour).fan(90, 180).stream(),
                        way -> -way.angleTo(facing)
                                - 0.75 * way.angleTo(core.army().forward())))
                .orElse(facing);
    }
}
