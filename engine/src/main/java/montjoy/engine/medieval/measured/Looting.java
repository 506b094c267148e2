package montjoy.engine.medieval.measured;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Journey;
import montjoy.engine.geometry.Outline;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Segment;
import montjoy.engine.geometry.Shape;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Temptation;

/** The ways to temptations. */
record Looting(WorkingTable workingTable) {

    private record Lure(int number, Outline outline, double distance) {}

    /** MA61, MA71. It works outwards from each temptation, as there are far fewer of them than of figures. */
    Map<FigureId, Integer> nearest(
            List<Soldier> figures, List<Temptation> temptations, BiPredicate<Soldier, Temptation> wants) {
        Map<FigureId, List<Lure>> lures = new LinkedHashMap<>();
        figures.forEach(soldier -> lures.put(soldier.id(), new ArrayList<>()));
        Inches range = workingTable.terms.tables().distances().temptation();
        for (int number = 0; number < temptations.size(); number++) {
            Temptation temptation = temptations.get(number);
            if (temptation.looted()) {
                continue;
            }
            Outline outline = requireNonNull(temptation.shape()).outline();
            Shape.Rect box = outline.bounds();
            double reach = range.value() + WorkingTable.TOUCH + (box.east() - box.west()) + (box.north() - box.south());
            for (int army = 0; army < 2; army++) {
                for (Base man : workingTable.within(
                        army, new Point(box.west(), box.south()), reach, it -> lures.containsKey(it.id))) {
                    double distance = outline.distanceTo(man.at) - man.radius;
                    if (new Inches(distance).within(range) && wants.test(man.soldier(), temptation)) {
                        requireNonNull(lures.get(man.id)).add(new Lure(number, outline, distance));
                    }
                }
            }
        }
        Map<FigureId, Integer> nearest = new LinkedHashMap<>();
        lures.forEach((id, near) -> near.stream()
                .sorted(Comparator.comparingDouble(Lure::distance))
                .filter(lure -> way(workingTable.man(id), lure.outline())
                        .filter(path -> unguarded(workingTable.man(id), path))
                        .isPresent())
                .findFirst()
                .ifPresent(lure -> nearest.put(id, lure.number())));
        return nearest;
    }

    /** His way to the item, or once he is carrying it, home (MA76). */
    List<Point> errand(Base man, Temptation loot) {
        if (!man.soldier().has(Soldier.Mark.CARRYING)) {
            return way(man, requireNonNull(loot.shape()).outline()).orElse(List.of(man.at));
        }
        Army army = workingTable.army(man);
        Point inside = workingTable
                .terrain
                .layout()
                .against(
                        army.edge(),
                        man.at,
                        Math.max(man.radius, army.deployWithin().value() - man.radius));
        return workingTable
                .journey(
                        man,
                        IntStream.rangeClosed(-6, 6)
                                .mapToObj(i -> inside.step(army.forward().turned(90), 1.5 * i)
                                        .rounded())
                                .toList())
                .map(Journey::path)
                .orElseGet(() -> workingTable.way(man, inside));
    }

    Outline home(Base man) {
        return workingTable.army(man).zone(workingTable.terrain.layout()).outline();
    }

    /** The way to touch it, round any terrain. */
    private Optional<List<Point>> way(Base man, Outline loot) {
        if (loot.touches(man.at, man.radius)) {
            return Optional.of(List.of(man.at));
        }
        Point beside = loot.beside(man.at, man.radius);
        return workingTable.passability.clear(man.at, beside, man.radius)
                ? Optional.of(List.of(man.at, beside))
                : workingTable
                        .journey(man, loot.rim(man.radius, 0.5))
                        .filter(Journey::arrives)
                        .map(Journey::path);
    }

    private boolean unguarded(Base man, List<Point> path) {
        double room =
                man.radius + workingTable.terms.tables().distances().haltShort().value() - Base.BRUSH;
        return IntStream.range(1, path.size())
                .mapToObj(i -> new Segment(path.get(i - 1), path.get(i)))
                .noneMatch(leg -> workingTable.any(
                        1 - man.army,
                        leg.at(leg.length() / 2),
                        leg.length() / 2 + room,
                        enemy -> enemy.standing()
                                && leg.nearestTo(enemy.at).distanceTo(enemy.at) < room + enemy.radius));
    }
}
