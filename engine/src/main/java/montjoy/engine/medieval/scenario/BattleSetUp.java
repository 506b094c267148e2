package montjoy.engine.medieval.scenario;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.Scenario;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Layout;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Terrain;
import montjoy.engine.json.ValidationError;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.Arrival;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.LeaderNames;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.play.Group;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.GroupOrders;
import montjoy.engine.medieval.play.Ranks;
import montjoy.engine.medieval.play.Sheet;
import montjoy.engine.medieval.play.SheetEditor;
import montjoy.engine.medieval.tables.BattleTables;
import montjoy.engine.text.Names;

/** Checks one side of a scenario, and makes its soldiers and its first sheet. */
record BattleSetUp(BattleScenario scenario, int index, BattleTables tables) {
    /** It adds to both lists. */
    Sheet raise(List<Soldier> soldiers, List<Arrival> arrivals) {
        BattleScenario.Host side = scenario.sides().get(index);
        String groupsAt = "/sides/" + index + "/groups";
        ValidationError.unless(
                side.groups().stream().filter(group -> group.general() != null).count() <= 1,
                groupsAt,
                side.name() + " can have only one general");
        ValidationError.unless(
                side.groups().size() <= SheetEditor.MOST_GROUPS,
                groupsAt,
                side.name() + " can have at most " + SheetEditor.MOST_GROUPS + " groups");
        List<String> names = Names.numbered(
                side.groups().stream().map(BattleScenario.Body::name).toList());
        for (int i = 0; i < names.size(); i++) {
            check(side.groups().get(i), names.get(i), side.army(), groupsAt + "/" + i);
        }
        ValidationError.unless(
                side.groups().isEmpty() || side.groups().stream().anyMatch(it -> it.arrives() == null),
                groupsAt,
                side.name() + " needs a group on the table at the start");
        List<Point> places =
                BattleLine.places(side.groups(), side.army(), scenario.table().layout(), tables.distances());
        Set<String> theirs = scenario.sides().get(1 - index).groups().stream()
                .flatMap(BattleScenario.Body::leaders)
                .collect(toSet());
        SideId id = side.army().id();
        List<Group> groups = new ArrayList<>();
        int number = 0;
        for (BattleScenario.Body body : side.groups()) {
            String name = names.get(groups.size());
            List<String> named = body.leaders()
                    .map(it -> theirs.contains(it) ? LeaderNames.withSide(id, it) : it)
                    .toList();
            List<FigureId> figures = new ArrayList<>();
            for (int i = 0; i < body.count(); i++) {
                figures.add(new FigureId(side.letter() + ++number));
                soldiers.add(new Soldier(
                        figures.get(i),
                        id,
                        name,
                        body.troop(),
                        body.mounted(),
                        i < named.size() ? named.get(i) : null,
                        i == 0 && body.general() != null,
                        body.arrives() == null ? Soldier.Life.STANDING : Soldier.Life.RESERVE,
                        Soldier.State.FRESH));
            }
            Point place = places.get(groups.size());
            Integer turn = body.arrives();
            GroupOrders orders = GroupOrders.holding(
                    turn == null ? GroupOrder.Move.to(place) : GroupOrder.Move.HOLD,
                    new GroupOrder.Form(BattleLine.ranks(body)));
            if (turn != null) {
                arrivals.add(arrival(
                        turn,
                        soldiers.subList(soldiers.size() - figures.size(), soldiers.size()),
                        orders,
                        place,
                        side.army()));
            }
            groups.add(new Group(name, List.copyOf(figures), orders, List.of()));
        }
        return new Sheet(id, List.copyOf(groups), null);
    }

    /** MA79: they come on in formation, facing in from the edge that they are nearest. */
    private Arrival arrival(int turn, List<Soldier> members, GroupOrders orders, Point place, Army army) {
        Layout table = scenario.table().layout();
        Bearing facing = Stream.of(army.edge(), Compass.NORTH, Compass.EAST, Compass.SOUTH, Compass.WEST)
                .min(Comparator.comparingDouble(edge -> place.distanceTo(table.against(edge, place, 0))))
                .orElseThrow()
                .bearing()
                .turned(180);
        Inches base = members.get(0).mounted()
                ? tables.distances().mountedBase()
                : tables.distances().footBase();
        List<Point> places = Ranks.places(members.size(), orders.files(members.size()), base, place, facing);
        return new Arrival(
                turn,
                IntStream.range(0, members.size())
                        .mapToObj(i -> new BattleEvent.Placed(
                                members.get(i).who(), new Pose(places.get(i).rounded(), facing)))
                        .toList());
    }

    private void check(BattleScenario.Body body, String name, Army army, String place) {
        ValidationError.unless(
                Stream.concat(Stream.of(body.name()), body.leaders())
                        .noneMatch(it -> Names.fold(it).isEmpty()),
                place,
                "a name cannot be blank");
        ValidationError.unless(
                tables.findTroop(body.troop()).isPresent(),
                place + "/troop",
                name + ": " + tables.noSuchTroop(body.troop()));
        ValidationError.unless(
                body.count() >= Math.max(1, body.leaders().count()),
                place + "/count",
                name + " needs a count of at least 1 that includes its named figures");
        ValidationError.unless(
                body.ranks() == null || (body.ranks() >= 0 && body.ranks() <= Scenario.MOST_FIGURES),
                place + "/ranks",
                name + " needs 1 rank or more, or 0 for a column");
        ValidationError.unless(
                body.arrives() == null || body.arrives() >= 2,
                place + "/arrives",
                name + " can arrive on turn 2 or later; leave the key out if they are there from the start");
        Point at = body.at();
        if (at != null) {
            ValidationError.unless(
                    scenario.table().holds(at, 0) || body.arrives() == null,
                    place + "/at",
                    name + " cannot arrive at " + at + ", which is off the table");
            ValidationError.unless(
                    body.arrives() != null
                            || army.zone(scenario.table().layout()).outline().contains(at),
                    place + "/at",
                    name + " is outside the deployment zone of " + army.id());
            for (Terrain.Feature feature : scenario.table().features()) {
                ValidationError.unless(
                        !feature.piece().solid() || !feature.outline().contains(at),
                        place + "/at",
                        name + " cannot stand at " + at + ", inside the "
                                + feature.piece().described());
            }
        }
    }
}
