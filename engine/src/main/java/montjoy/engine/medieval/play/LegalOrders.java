package montjoy.engine.medieval.play;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Compass;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.geometry.Shape;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.model.FigureAction;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.phases.Charging;
import montjoy.engine.medieval.phases.Shooting;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.medieval.tables.Arc;
import montjoy.engine.medieval.tables.QuickAttack;
import montjoy.engine.medieval.tables.SaveFactors;
import montjoy.engine.medieval.tables.Troop;
import org.apache.commons.numbers.fraction.BigFraction;

/** The orders on offer to one side's groups. Menus, autocomplete and the computer all draw on it. */
public final class LegalOrders {
    private static final int MOST_FOES = 4;
    private static final int MOST_FRIENDS = 4;
    private static final double DEEPEST_ARRAY = 12;

    private final BattleGame game;
    private final Sheet sheet;
    private final WorkingBattle working;

    public LegalOrders(BattleGame game, SideId side) {
        this.game = game;
        sheet = game.sheet(side);
        working = new WorkingBattle(game.battle());
    }

    /** Those with anyone on their feet. */
    public List<Group> groups() {
        return sheet.groups().stream()
                .filter(group -> !group.standing(working.roster()).isEmpty())
                .toList();
    }

    /** Everyone of the group who is on his feet. */
    public ActiveGroup activeGroup(Group group) {
        return new ActiveGroup(working, group, group.standing(working.roster()));
    }

    /** Those who are not running away, or all if all are. */
    public ActiveGroup steady(Group group) {
        List<Soldier> steady = group.standing(working.roster()).stream()
                .filter(it -> !it.has(Soldier.Mark.ROUTING))
                .toList();
        return steady.isEmpty() ? activeGroup(group) : new ActiveGroup(working, group, steady);
    }

    /** The enemy's groups, nearest first. */
    public List<OrderTarget> foes(Group group) {
        ActiveGroup activeGroup = steady(group);
        Stream<Soldier> enemies =
                working.roster().where(it -> it.standing() && !it.side().equals(sheet.side())).stream();
        if (game.step() != Step.DEPLOY) {
            Point centre = activeGroup.centre();
            enemies = enemies.sorted(Comparator.comparingDouble(it -> centre.distanceTo(activeGroup.at(it))));
        }
        return enemies.map(Soldier::group).distinct().map(OrderTarget::group).toList();
    }

    public Stream<GroupOrder> moves(Group group) {
        if (game.step() == Step.DEPLOY) {
            return Stream.concat(
                    places().stream().map(GroupOrder.Move::to),
                    lines().filter(order -> new SheetEditor(game)
                            .give(new BattleOrder.Give(sheet.side(), group.name(), order))
                            .accepted()
                            .isPresent()));
        }
        Soldier sample = activeGroup(group).sample();
        Inches half = new Inches(working.terms().move(sample).value() / 2);
        Inches range = working.terms().range(sample);
        List<OrderTarget> foes = foes(group);
        return Stream.<Stream<GroupOrder>>of(
                        Stream.of(
                                GroupOrder.Move.HOLD,
                                GroupOrder.Move.by(GroupOrder.Move.Kind.ADVANCE, null),
                                GroupOrder.Move.by(GroupOrder.Move.Kind.ADVANCE, half),
                                GroupOrder.Move.by(GroupOrder.Move.Kind.FALL_BACK, null),
                                GroupOrder.Move.sidestep(GroupOrder.Hand.LEFT, null),
                                GroupOrder.Move.sidestep(GroupOrder.Hand.RIGHT, null),
                                GroupOrder.Move.on(GroupOrder.Move.Kind.CLOSE, OrderTarget.NEAREST)),
                        range.value() > 0 ? Stream.of(GroupOrder.Move.keep(range, OrderTarget.NEAREST)) : Stream.of(),
                        foes.stream().limit(MOST_FOES).map(foe -> GroupOrder.Move.on(GroupOrder.Move.Kind.CLOSE, foe)),
                        lines(),
                        foes.stream()
                                .limit(MOST_FOES - 2)
                                .flatMap(foe -> Stream.of(
                                        GroupOrder.Move.on(GroupOrder.Move.Kind.FLANK, foe),
                                        GroupOrder.Move.on(GroupOrder.Move.Kind.REAR, foe))),
                        destinations().map(GroupOrder.Move::to))
                .flatMap(orders -> orders);
    }

    /** Orders about its nearest friends. */
    public Stream<GroupOrder> escorts(Group group) {
        if (game.step() == Step.DEPLOY) {
            return Stream.of();
        }
        Point centre = steady(group).centre();
        return groups().stream()
                .filter(it -> !it.name().equals(group.name()))
                .sorted(Comparator.comparingDouble(it -> steady(it).centre().distanceTo(centre)))
                .limit(MOST_FRIENDS)
                .flatMap(friend -> GroupOrder.Move.Kind.ABOUT_FRIENDS.stream()
                        .map(kind -> GroupOrder.Move.with(kind, friend.name())));
    }

    /** Its present move, by way of each landmark. */
    public Stream<GroupOrder> waypoints(Group group) {
        GroupOrder.Move move = group.orders().move();
        return game.step() == Step.DEPLOY || !move.bound()
                ? Stream.of()
                : destinations()
                        .filter(point -> !point.equals(move.point()))
                        .<GroupOrder>map(move::by)
                        .filter(order -> new SheetEditor(game)
                                .give(new BattleOrder.Give(sheet.side(), group.name(), order))
                                .accepted()
                                .isPresent());
    }

    private Stream<GroupOrder> lines() {
        return game.field().table().landmarks().stream()
                .filter(Lining::canBeLined)
                .map(it -> GroupOrder.Move.line(it.outline().centre().rounded()));
    }

    /** The side's objectives come first. */
    private Stream<Point> destinations() {
        Stream<Point> landmarks = game.field().table().landmarks().stream()
                .filter(it -> !Lining.canBeLined(it))
                .map(it -> it.outline().centre().rounded());
        return Stream.concat(
                        ObjectivePlaces.of(game.battle(), sheet.side()).stream().map(ObjectivePlaces.Place::at),
                        landmarks)
                .filter(point -> game.field().table().holds(point, 0))
                .distinct();
    }

    /** The deployment zone's left, middle and right, as its owner sees it: first along its front, then its back. */
    public List<Point> places() {
        Army army = game.battle().army(sheet.side());
        Shape.Rect zone = army.zone(game.field().table().layout());
        double across = army.edge() == Compass.NORTH || army.edge() == Compass.SOUTH
                ? zone.east() - zone.west()
                : zone.north() - zone.south();
        // The back of a deep zone is room to rally in, and no place to draw up an army.
        double depth = Math.min(DEEPEST_ARRAY, army.deployWithin().value());
        Point middle = zone.outline()
                .centre()
                .step(army.forward(), (army.deployWithin().value() - depth) / 2);
        return Stream.of(0.35, -0.15)
                .flatMap(forward -> Stream.of(-0.32, -0.16, 0.0, 0.16, 0.32)
                        .map(right -> middle.step(army.forward(), forward * depth)
                                .step(army.forward().turned(90), right * across)))
                .map(point -> new Point(Math.round(point.x() * 2) / 2.0, Math.round(point.y() * 2) / 2.0))
                .toList();
    }

    public Stream<GroupOrder> shapes(Group group) {
        int size = activeGroup(group).members().size();
        Stream<GroupOrder> forms = Stream.concat(
                Stream.of(GroupOrder.Form.LINE, new GroupOrder.Form(2), new GroupOrder.Form(3), GroupOrder.Form.COLUMN),
                Stream.of(4, 6).filter(files -> files < size).map(GroupOrder.Frontage::new));
        Stream<GroupOrder> onTheTable = game.step() == Step.DEPLOY
                ? Stream.of()
                : Stream.concat(
                        Stream.of(
                                new GroupOrder.Reform(),
                                turned(group, -45).wheeling(),
                                turned(group, 45).wheeling()),
                        foes(group).stream().limit(MOST_FOES).map(GroupOrder.Face::at));
        return Stream.of(forms, onTheTable, Arrays.stream(Compass.values()).<GroupOrder>map(GroupOrder.Face::to))
                .flatMap(orders -> orders);
    }

    /** The compass direction that is nearest to that many degrees clockwise of the way that the group faces. */
    public GroupOrder.Face turned(Group group, int degrees) {
        Bearing facing = game.step() == Step.DEPLOY
                ? game.battle().army(sheet.side()).forward()
                : steady(group).mainBody().facing();
        return GroupOrder.Face.to(Compass.nearest(facing.turned(degrees)));
    }

    public Stream<GroupOrder> fire(Group group) {
        if (working.terms().troop(activeGroup(group).sample()).shots().isEmpty()) {
            return Stream.of();
        }
        Stream<OrderTarget> leaders =
                working
                        .roster()
                        .where(it ->
                                it.standing() && it.personality() && !it.side().equals(sheet.side()))
                        .stream()
                        .limit(MOST_FOES)
                        .map(it -> OrderTarget.figure(it.id()));
        List<OrderTarget> foes = foes(group);
        Inches range = working.terms().range(activeGroup(group).sample());
        return Stream.<Stream<? extends GroupOrder>>of(
                        Stream.of(
                                GroupOrder.Fire.NEAREST,
                                GroupOrder.Fire.BEST_ODDS,
                                GroupOrder.Fire.HOLD,
                                GroupOrder.Fire.at(OrderTarget.NEAREST, true)),
                        Stream.concat(foes.stream().limit(2 * MOST_FOES), leaders)
                                .map(foe -> GroupOrder.Fire.at(foe, false)),
                        working.tables().rangeBands().stream()
                                .filter(band -> band.compareTo(range) < 0)
                                .map(GroupOrder.Fire.NEAREST::until),
                        foes.stream()
                                .limit(3)
                                .flatMap(first -> foes.stream()
                                        .limit(3)
                                        .filter(second -> !second.equals(first))
                                        .map(GroupOrder.Fire.at(first, false)::orElse)))
                .flatMap(orders -> orders);
    }

    public Stream<GroupOrder> charges(Group group) {
        List<OrderTarget> foes = foes(group);
        GroupOrder.Charge nearest = new GroupOrder.Charge(OrderTarget.NEAREST, ChargeSide.FRONT, false);
        Inches half =
                new Inches(working.terms().move(activeGroup(group).sample()).value() / 2);
        return Stream.<Stream<GroupOrder>>of(
                        Stream.of(GroupOrder.Charge.STAND, nearest, nearest.ifAllReach(), nearest.ifWithin(half)),
                        foes.stream()
                                .limit(MOST_FOES)
                                .flatMap(foe -> Arrays.stream(ChargeSide.values())
                                        .map(aspect -> new GroupOrder.Charge(foe, aspect, false))),
                        foes.stream().limit(1).map(foe -> new GroupOrder.Charge(foe, ChargeSide.FRONT, true)))
                .flatMap(orders -> orders);
    }

    public Stream<GroupOrder> all(Group group) {
        return Stream.<Stream<GroupOrder>>of(
                        moves(group),
                        fire(group),
                        charges(group),
                        shapes(group),
                        escorts(group),
                        waypoints(group),
                        Stream.of(GroupOrder.Habit.values()))
                .flatMap(orders -> orders);
    }

    /** How many of the group could charge home on that foe from where they are (G2). */
    public int reaching(Group group, OrderTarget foe) {
        List<Soldier> free = game.step() == Step.DEPLOY
                ? List.of()
                : activeGroup(group).members().stream()
                        .filter(it -> Charging.mayCharge(working, it))
                        .toList();
        return free.isEmpty() ? 0 : ChargePlanner.reaching(new ActiveGroup(working, group, free), foe);
    }

    /**
     * The chance that so many chargers kill at least one of the foe, if all strike, nobody parries, and each target is
     * like the nearest. Those who surround are counted as going straight in, as they may have to.
     */
    public BigFraction chanceToKill(Group group, OrderTarget foe, ChargeSide aspect, int chargers) {
        ActiveGroup activeGroup = steady(group);
        Soldier charger = activeGroup.sample();
        return activeGroup
                .nearest(foe, activeGroup.centre())
                .map(target -> {
                    Arc from = switch (aspect) {
                        case FRONT, SURROUND -> working.situation().arc(target.id(), charger.id());
                        case FLANK -> Arc.FLANK;
                        case REAR -> Arc.REAR;
                    };
                    Troop troop = working.terms().troop(charger);
                    int dice = working.tables().meleeDice(troop, target.mounted(), charger.mounted(), from);
                    int targets = working.roster()
                            .where(it -> it.standing() && it.side().equals(target.side()) && foe.includes(it))
                            .size();
                    SaveFactors saver = working.terms().saver(target, false, false);
                    return QuickAttack.melee(
                                    working.terms().saves(), troop, chargers, dice, saver, Math.max(1, targets))
                            .anyDead();
                })
                .orElse(BigFraction.ZERO);
    }

    /** How many of the group have a shot at that foe from where they are; with {@code withDice}, one that cover leaves a die. */
    public int shooting(Group group, OrderTarget foe, boolean withDice) {
        if (game.step() == Step.DEPLOY) {
            return 0;
        }
        return (int) activeGroup(group).members().stream()
                .filter(it -> Shooting.mayShoot(working, it)
                        && working.situation()
                                .anyAhead(
                                        it.id(),
                                        working.terms().range(it),
                                        enemy -> foe.includes(enemy)
                                                && Shooting.aim(working, it, enemy)
                                                        .filter(shot ->
                                                                !withDice || ShotPlanner.dice(working, shot) > 0)
                                                        .isPresent()))
                .count();
    }

    public int fighting(Group group) {
        return game.step() == Step.DEPLOY
                ? 0
                : (int) activeGroup(group).members().stream()
                        .filter(it ->
                                !working.situation().enemiesTouching(it.id()).isEmpty())
                        .count();
    }

    /** The chance that the group's volley, under its present orders, kills at least one of that enemy. */
    public BigFraction chanceToShootDead(Group group, OrderTarget foe) {
        List<Soldier> shooters = activeGroup(group).members().stream()
                .filter(it -> Shooting.mayShoot(working, it))
                .toList();
        if (shooters.isEmpty()) {
            return BigFraction.ZERO;
        }
        Map<FigureId, FigureAction.Shoot> shots = new LinkedHashMap<>();
        new ShotPlanner(working)
                .deeds(new ActiveGroup(working, group, shooters))
                .forEach((id, deed) -> shots.put(id, (FigureAction.Shoot) deed));
        shots.values().removeIf(shot -> !foe.includes(working.soldier(shot.target())));
        return shots.values().stream()
                .findFirst()
                .map(first -> new QuickAttack(
                                working.terms().saves(),
                                working.terms().troop(shooters.get(0)),
                                List.copyOf(Shooting.dice(working, shots).values()),
                                working.terms().saver(working.soldier(first.target()), false, false),
                                1,
                                true)
                        .anyDead())
                .orElse(BigFraction.ZERO);
    }
}
