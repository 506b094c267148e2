package montjoy.engine.medieval.measured;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Outline;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Segment;
import montjoy.engine.geometry.Shape;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleSituation;
import montjoy.engine.medieval.model.Battlefield;
import montjoy.engine.medieval.model.Beaten;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.model.FigureAction;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Retirement;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Temptation;
import montjoy.engine.medieval.model.Track;
import montjoy.engine.medieval.tables.Arc;

/** The situation on a map. Beyond what the phases may ask, it gives policies what a player could measure (G2). */
public final class MeasuredBattle implements BattleSituation {
    /** MA77, in inches. */
    private static final double AT_THE_EDGE = 1;

    private final WorkingTable workingTable;

    public MeasuredBattle(WorkingTable workingTable) {
        this.workingTable = workingTable;
    }

    public Passability passability() {
        return workingTable.passability;
    }

    /** The way from one point to another for a party of that many figures like this one. */
    public List<Point> way(FigureId figure, int party, Point from, Point to) {
        return workingTable.passability.way(from, to, workingTable.traveller(workingTable.man(figure), party));
    }

    public Terrain terrain() {
        return workingTable.terrain;
    }

    /** MA72: how far an allowance goes along a path. */
    public double wading(List<Point> path, double allowance) {
        return workingTable.going.wading(path, allowance);
    }

    public Pose pose(FigureId figure) {
        return workingTable.man(figure).pose();
    }

    /** Whether the figure could stand there, on the table and clear of terrain and of other bases. */
    public boolean hasRoom(FigureId figure, Point spot) {
        return hasRoom(figure, spot, Set.of());
    }

    /** The same, once those friends have moved away. */
    public boolean hasRoom(FigureId figure, Point spot, Set<FigureId> moving) {
        return workingTable.terrain.holds(spot, 0)
                && workingTable.roomFor(workingTable.man(figure), spot, 0, friend -> !moving.contains(friend.id));
    }

    /** The enemy targets, standing or unconscious, whose bases are within that distance of a point. */
    public List<Soldier> enemiesAround(FigureId figure, Point centre, double inches) {
        return soldiers(workingTable.within(
                1 - workingTable.man(figure).army,
                centre,
                inches,
                man -> man.soldier().target()));
    }

    /** How a charge straight at the target would run, if those in {@code charging} went too. */
    public ChargePath chargePath(FigureId figure, FigureId target, Set<FigureId> charging) {
        return new Charges(workingTable)
                .path(workingTable.man(figure), workingTable.man(target), ChargeSide.FRONT, charging);
    }

    @Override
    public Battlefield field() {
        return workingTable.field();
    }

    @Override
    public Optional<FigureId> misplaced(Map<FigureId, FigureAction.Deploy> places) {
        Zone zone = new Zone(workingTable.terrain, workingTable.terms);
        for (Map.Entry<FigureId, FigureAction.Deploy> place : places.entrySet()) {
            Soldier soldier = workingTable.roster.get(place.getKey());
            Point spot = place.getValue().pose().at().rounded();
            if (!zone.hasRoom(soldier, workingTable.army(soldier.side()), spot)) {
                return Optional.of(soldier.id());
            }
            zone.take(soldier, workingTable.army(soldier.side()), spot);
        }
        return Optional.empty();
    }

    @Override
    public void deploy(Map<FigureId, FigureAction.Deploy> places) {
        places.forEach((id, place) -> workingTable.place(
                id, new Pose(place.pose().at().rounded(), place.pose().facing())));
    }

    @Override
    public List<BattleEvent.Placed> arrive(List<BattleEvent.Placed> places) {
        return places.stream()
                .map(it -> new BattleEvent.Placed(
                        it.who(), workingTable.placeNear(it.who().id(), it.pose())))
                .toList();
    }

    @Override
    public boolean leaveBy(FigureId figure, Compass edge) {
        Base man = workingTable.man(figure);
        boolean there =
                man.at.distanceTo(workingTable.terrain.layout().against(edge, man.at, 0)) <= man.radius + AT_THE_EDGE;
        if (there) {
            workingTable.remove(man);
        }
        return there;
    }

    @Override
    public boolean at(FigureId figure, String landmark) {
        Base man = workingTable.man(figure);
        return workingTable
                .terrain
                .landmark(landmark)
                .filter(it -> it.outline().touches(man.at, man.radius))
                .isPresent();
    }

    @Override
    public boolean home(FigureId figure) {
        return new Looting(workingTable)
                .home(workingTable.man(figure))
                .contains(pose(figure).at());
    }

    @Override
    public Optional<String> barrierAt(FigureId figure) {
        return workingTable.going.barrierAt(workingTable.man(figure)).map(Piece::label);
    }

    @Override
    public List<Soldier> enemiesTouching(FigureId figure) {
        return soldiers(workingTable.enemies(workingTable.man(figure), WorkingTable.TOUCH));
    }

    @Override
    public List<Soldier> near(FigureId figure, Inches distance) {
        Base man = workingTable.man(figure);
        List<Base> near = new ArrayList<>();
        for (int army = 0; army < 2; army++) {
            near.addAll(workingTable.within(
                    army,
                    man.at,
                    man.radius + distance.value() + 0.002,
                    other -> !other.equals(man) && other.soldier().target()));
        }
        return soldiers(near);
    }

    @Override
    public Inches gap(FigureId one, FigureId other) {
        return new Inches(Math.max(0, workingTable.man(one).gapTo(workingTable.man(other))));
    }

    @Override
    public Arc arc(FigureId figure, FigureId other) {
        return pose(figure).arcOf(workingTable.man(other).at);
    }

    @Override
    public List<List<FigureId>> units() {
        List<List<FigureId>> units = new ArrayList<>();
        Set<Base> found = new HashSet<>();
        for (Base first : workingTable.all()) {
            if (first.standing() && !found.contains(first)) {

                units.add(soldiers(workingTable.unitOf(first, found)).stream()
                        .map(Soldier::id)
                        .toList());
            }
        }
        return units;
    }

    @Override
    public boolean onlyTurns(FigureId figure, FigureAction.March march) {
        return workingTable.man(figure).at.distanceTo(march.to().at()) < 0.002;
    }

    @Override
    public void face(FigureId figure, Bearing facing) {
        workingTable.man(figure).facing = facing;
    }

    @Override
    public void face(FigureId figure, FigureId other) {
        face(figure, workingTable.man(figure).at.bearingTo(workingTable.man(other).at));
    }

    @Override
    public Marched march(
            Map<FigureId, FigureAction.March> orders, List<FigureId> routers, Map<FigureId, Temptation> looters) {
        Marches band = new Marches(workingTable);
        orders.forEach((id, march) -> {
            Base man = workingTable.man(id);
            man.facing = march.to().facing();
            if (!onlyTurns(id, march)) {
                band.walk(man, workingTable.way(man, march.to().at()));
            }
        });
        looters.forEach((id, loot) -> {
            Base man = workingTable.man(id);
            List<Point> way = new Looting(workingTable).errand(man, loot);
            man.facing = man.at.bearingTo(
                    way.size() > 1
                            ? way.get(way.size() - 1)
                            : requireNonNull(loot.shape()).outline().centre());
            band.walk(man, way);
        });
        routers.forEach(id -> band.rout(workingTable.man(id)));
        return band.go();
    }

    @Override
    public Marched charge(
            Map<FigureId, FigureAction.Charge> orders, Set<FigureId> allCharging, List<FigureId> routers) {
        Marches band = new Marches(workingTable);
        Charges charges = new Charges(workingTable);
        orders.forEach((id, charge) -> {
            Base quarry = workingTable.man(charge.target());
            band.charge(
                    workingTable.man(id),
                    charges.path(workingTable.man(id), quarry, charge.aspect(), allCharging),
                    new Pursuit(quarry, allCharging));
        });
        routers.forEach(id -> band.rout(workingTable.man(id)));
        return band.go();
    }

    @Override
    public List<Track> lapRound(Map<FigureId, ChargeSide> lappers, Set<FigureId> chargers, Dice dice) {
        return new Charges(workingTable).lapRound(lappers, chargers, dice);
    }

    @Override
    public Optional<Sight> sight(FigureId shooter, FigureId target) {
        Base man = workingTable.man(shooter);
        Segment line = new Segment(man.at, workingTable.man(target).at);
        boolean cover = false;
        for (Terrain.Feature feature : workingTable.terrain.along(line)) {
            Outline outline = feature.outline();
            Piece.Kind kind = feature.piece().kind();
            if (kind == Piece.Kind.WALL && outline.meets(line)) {
                return Optional.empty();
            }
            cover |= (kind == Piece.Kind.COVER && outline.contains(line.to()))
                    || (kind == Piece.Kind.OBSTACLE && outline.meets(line) && !outline.touches(man.at, man.radius));
        }
        return Optional.of(new Sight(cover, List.of(line.from(), line.to())));
    }

    @Override
    public boolean anyAhead(FigureId figure, Inches distance, Predicate<Soldier> test) {
        Base man = workingTable.man(figure);
        return workingTable.any(
                1 - man.army,
                man.at,
                man.radius + distance.value() + 0.002,
                enemy -> enemy.soldier().target()
                        && man.pose().arcOf(enemy.at) == Arc.FRONT
                        && test.test(enemy.soldier()));
    }

    @Override
    public Track stagger(FigureId figure, List<FigureId> attackers) {
        return new Retreat(workingTable, List.of(figure), Retreat.away(workingTable, List.of(figure), attackers))
                .stagger();
    }

    @Override
    public Retirement retirement(List<Beaten> beaten) {
        return new MeasuredRetirement(workingTable, beaten);
    }

    @Override
    public Shape footprint(FigureId figure) {
        Base man = workingTable.man(figure);
        return new Shape.Circle(man.at.x(), man.at.y(), man.radius);
    }

    @Override
    public Map<FigureId, Integer> nearestLoot(
            List<Soldier> figures, List<Temptation> temptations, BiPredicate<Soldier, Temptation> wants) {
        return new Looting(workingTable).nearest(figures, temptations, wants);
    }

    @Override
    public boolean within(FigureId figure, Inches distance, Temptation temptation) {
        Base man = workingTable.man(figure);
        return requireNonNull(temptation.shape()).outline().touches(man.at, man.radius + distance.value());
    }

    /** In the scenario's order, so that nothing depends on how the index happens to hold them. */
    private static List<Soldier> soldiers(List<Base> men) {
        if (men.isEmpty()) {
            return List.of();
        }
        men.sort(Comparator.comparingInt(Base::place));
        List<Soldier> soldiers = new ArrayList<>(men.size());
        men.forEach(man -> soldiers.add(man.soldier()));
        return soldiers;
    }

    @Override
    public Map<FigureId, Bearing> newFacings() {
        Map<FigureId, Bearing> turned = new LinkedHashMap<>();
        for (Base man : workingTable.all()) {
            if (!man.facing.equals(man.loggedFacing)) {
                man.loggedFacing = man.facing;
                turned.put(man.id, man.facing);
            }
        }
        return turned;
    }
}
