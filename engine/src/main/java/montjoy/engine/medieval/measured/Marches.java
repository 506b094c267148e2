package montjoy.engine.medieval.measured;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Journey;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.BattleSituation;
import montjoy.engine.medieval.model.Track;

/** Lays out the paths of a speed band, and moves it. */
final class Marches {
    private final WorkingTable workingTable;
    private final double haltShort;
    private final List<Mover> band = new ArrayList<>();
    private final List<Base> routers = new ArrayList<>();

    Marches(WorkingTable workingTable) {
        this.workingTable = workingTable;
        haltShort = workingTable.terms.tables().distances().haltShort().value();
    }

    void walk(Base man, List<Point> path) {
        band.add(new Mover(man, path, workingTable.going.marching(man, path, workingTable.allowance(man)), haltShort));
    }

    /** MA47: for its own edge, round whatever terrain is in the way. */
    void rout(Base man) {
        Bearing home = workingTable.army(man).edge().bearing();
        Point edge = edgeFrom(man, man.at);
        Point far = man.at.towards(edge, Math.min(workingTable.allowance(man), man.at.distanceTo(edge)));
        List<Point> ways = workingTable.passability.clear(man.at, far, man.radius)
                ? List.of()
                : IntStream.rangeClosed(-12, 12)
                        .mapToObj(i -> edgeFrom(man, man.at.step(home.turned(90), 1.5 * i))
                                .rounded())
                        .toList();
        walk(
                man,
                ways.isEmpty()
                        ? List.of(man.at, far)
                        : workingTable
                                .journey(man, ways)
                                .map(Journey::path)
                                .orElseGet(() -> workingTable.way(man, far)));
        man.facing = home;
        routers.add(man);
    }

    void charge(Base man, ChargePath path, Pursuit pursuit) {
        band.add(new Mover(man, path, pursuit));
    }

    BattleSituation.Marched go() {
        band.sort(Comparator.comparingInt(mover -> mover.man.place()));
        SimultaneousMove.run(workingTable, band);
        List<Track> tracks = new ArrayList<>();
        List<FigureId> gone = new ArrayList<>();
        Set<Base> leaving = routers.stream()
                .filter(man -> man.at.distanceTo(edgeFrom(man, man.at)) <= WorkingTable.TOUCH)
                .collect(toSet());
        for (Mover mover : band) {
            if (leaving.contains(mover.man)) {
                tracks.add(workingTable.track(
                        mover.man, mover.path().stream().map(Point::rounded).toList(), false));
                gone.add(mover.man.id);
                workingTable.remove(mover.man);
            }
        }
        tracks.addAll(OverlapResolver.settle(
                workingTable,
                band.stream().filter(mover -> !leaving.contains(mover.man)).toList()));
        return new BattleSituation.Marched(
                tracks,
                gone,
                band.stream().filter(Mover::slowed).map(mover -> mover.man.id).toList());
    }

    /** Where a base from that point meets its own edge. */
    private Point edgeFrom(Base man, Point from) {
        return workingTable.terrain.layout().against(workingTable.army(man).edge(), from, man.radius);
    }
}
