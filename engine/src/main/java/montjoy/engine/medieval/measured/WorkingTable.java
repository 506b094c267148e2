package montjoy.engine.medieval.measured;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Journey;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleTerms;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Track;
import montjoy.engine.medieval.model.WorkingRoster;
import org.jspecify.annotations.Nullable;

/** The working copy of the table: its terrain, and every base on it, indexed by place. */
public final class WorkingTable {
    /** What G1 allows, with the rounding of positions. */
    static final double TOUCH = Inches.TOUCHING.value() + 0.002;

    final Terrain terrain;
    final BattleTerms terms;
    final WorkingRoster roster;
    final Passability passability;
    final Going going;

    private final List<Army> armies;
    private final List<@Nullable Base> men;
    private final List<Grid> grids;

    public WorkingTable(MeasuredBattlefield field, Battle battle, WorkingRoster roster) {
        this.roster = roster;
        terrain = field.table();
        terms = battle.terms();
        armies = battle.armies();
        passability = new Passability(terrain);
        going = new Going(this);
        grids = List.of(new Grid(terrain.layout()), new Grid(terrain.layout()));
        men = new ArrayList<>(Collections.nCopies(roster.all().size(), null));
        field.poses().forEach(this::place);
    }

    void place(FigureId id, Pose pose) {
        int place = roster.placeOf(id);
        Soldier soldier = roster.get(place);
        Base man = new Base(
                roster,
                place,
                armies.get(0).id().equals(soldier.side()) ? 0 : 1,
                terms.base(soldier).value() / 2,
                pose);
        men.set(place, man);
        grids.get(man.army).add(man);
    }

    /** Puts him down as near to the pose as there is room. */
    Pose placeNear(FigureId id, Pose wanted) {
        place(id, wanted);
        Base man = man(id);
        move(
                man,
                OverlapResolver.rings(this, man, wanted.at())
                        .map(Point::rounded)
                        .filter(spot -> roomFor(
                                man,
                                spot,
                                terms.tables().distances().haltShort().value(),
                                friend -> true))
                        .findFirst()
                        .orElseThrow());
        return man.pose();
    }

    Base man(FigureId id) {
        return requireNonNull(men.get(roster.placeOf(id)), id.text());
    }

    List<Base> all() {
        return men.stream().filter(Objects::nonNull).toList();
    }

    Army army(Base man) {
        return armies.get(man.army);
    }

    Army army(SideId side) {
        return armies.get(armies.get(0).id().equals(side) ? 0 : 1);
    }

    void move(Base man, Point to) {
        grids.get(man.army).move(man, to);
    }

    void remove(Base man) {
        grids.get(man.army).remove(man);
        men.set(man.place(), null);
    }

    double allowance(Base man) {
        return terms.move(man.soldier()).value();
    }

    /** The man, going for himself or for a party of that many. */
    Passability.Traveller traveller(Base man, int party) {
        return new Passability.Traveller(man.radius, terms.move(man.soldier()), (double) party / men.size());
    }

    /** G7: his way to the nearest of the spots, round any terrain. */
    Optional<Journey> journey(Base man, List<Point> spots) {
        return passability.journey(man.at, spots, traveller(man, 1));
    }

    /** His way to a point, or as far towards it as he can get. */
    List<Point> way(Base man, Point to) {
        return passability.way(man.at, to, traveller(man, 1));
    }

    /** Whether any man of that army, alive or dead, has his base within {@code reach} of the point and passes the test. */
    boolean any(int army, Point centre, double reach, Predicate<Base> test) {
        return grids.get(army).any(centre, reach, test);
    }

    List<Base> within(int army, Point centre, double reach, Predicate<Base> test) {
        List<Base> found = new ArrayList<>();
        any(army, centre, reach, man -> test.test(man) && !found.add(man));
        return found;
    }

    /** Standing enemies within that gap of him. */
    List<Base> enemies(Base man, double gap) {
        return within(1 - man.army, man.at, man.radius + gap, Base::standing);
    }

    List<Base> friends(Base man, double gap) {
        return within(man.army, man.at, man.radius + gap, other -> !other.equals(man) && other.standing());
    }

    /** MA38: he and his chain of touching friends. It passes over those already {@code found}, and adds the rest to them. */
    List<Base> unitOf(Base first, Set<Base> found) {
        found.add(first);
        List<Base> unit = new ArrayList<>(List.of(first));
        for (int i = 0; i < unit.size(); i++) {
            friends(unit.get(i), TOUCH).stream().filter(found::add).forEach(unit::add);
        }
        return unit;
    }

    /** Whether he could stand there: clear of terrain, of those friends that count, and of enemies by a margin. */
    boolean roomFor(Base man, Point spot, double enemyMargin, Predicate<Base> friendCounts) {
        return !any(
                        man.army,
                        spot,
                        man.radius - Base.BRUSH,
                        other -> !other.equals(man) && other.standing() && friendCounts.test(other))
                && !any(1 - man.army, spot, man.radius + enemyMargin - Base.BRUSH, Base::standing)
                && passability.fits(spot, man.radius);
    }

    Track track(Base man, List<Point> path, boolean halted) {
        return new Track(man.soldier().who(), List.copyOf(path), new Inches(Passability.length(path)), halted);
    }

    MeasuredBattlefield field() {
        Map<FigureId, Pose> poses = new LinkedHashMap<>(men.size() * 2);
        for (Base man : men) {
            if (man != null) {
                poses.put(man.id, man.pose());
            }
        }
        return new MeasuredBattlefield(terrain, Collections.unmodifiableMap(poses));
    }
}
