package montjoy.engine.medieval.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.outcome.Outcome;
import montjoy.engine.text.Names;
import org.jspecify.annotations.Nullable;

/** Checks instructions, and writes them on a side's draft. */
public record SheetEditor(BattleGame game) implements BattleOrder.Visitor<Outcome<BattleGame>> {
    /** As many as one menu can list. */
    public static final int MOST_GROUPS = 25;

    @Override
    public Outcome<BattleGame> give(BattleOrder.Give give) {
        Sheet sheet = game.sheet(give.side());
        return living(sheet, give.group()).then(group -> {
            Optional<OrderRefusal> protest = check(give.side(), group, give.order());
            if (protest.isPresent()) {
                return Outcome.refused(protest.get());
            }
            boolean answer =
                    give.order() instanceof GroupOrder.Habit habit && !habit.asks() && asked(group, habit.topic());
            return Outcome.of(game.with(sheet.drafting(
                    answer
                            ? group.with(group.orders().answering((GroupOrder.Habit) give.order()))
                            : group.obeying(give.order()))));
        });
    }

    @Override
    public Outcome<BattleGame> detach(BattleOrder.Detach detach) {
        Sheet sheet = game.sheet(detach.side());
        return living(sheet, detach.group()).then(group -> {
            List<FigureId> standing = standing(group).stream().map(Soldier::id).toList();
            if (detach.figures().isEmpty()
                    || Names.fold(detach.name()).isEmpty()
                    || Set.copyOf(detach.figures()).size() < detach.figures().size()
                    || !standing.containsAll(detach.figures())
                    || detach.figures().size() >= standing.size()) {
                return OrderRefusal.to(group.name(), OrderRefusal.Fault.BAD_DETACHMENT);
            }
            if (sheet.groups().stream().anyMatch(it -> Names.fold(it.name()).equals(Names.fold(detach.name())))) {
                return OrderRefusal.to(detach.name(), OrderRefusal.Fault.NAME_TAKEN);
            }
            if (sheet.groups().stream().filter(it -> !standing(it).isEmpty()).count() >= MOST_GROUPS) {
                return OrderRefusal.to(group.name(), OrderRefusal.Fault.TOO_MANY_GROUPS);
            }
            List<Group> groups = new ArrayList<>(sheet.groups());
            int place = groups.indexOf(group);
            Group part = group.of(List.copyOf(detach.figures()));
            groups.set(
                    place,
                    group.of(group.figures().stream()
                            .filter(id -> !detach.figures().contains(id))
                            .toList()));
            groups.add(place + 1, new Group(detach.name(), part.figures(), part.orders(), part.resting()));
            return Outcome.of(game.with(sheet.drafting(List.copyOf(groups))));
        });
    }

    @Override
    public Outcome<BattleGame> merge(BattleOrder.Merge merge) {
        Sheet sheet = game.sheet(merge.side());
        return living(sheet, merge.group())
                .then(group -> living(sheet, merge.into()).then(host -> {
                    Soldier one = standing(group).get(0);
                    Soldier other = standing(host).get(0);
                    if (group.equals(host) || !one.troop().equals(other.troop()) || one.mounted() != other.mounted()) {
                        return OrderRefusal.to(group.name(), OrderRefusal.Fault.UNLIKE_TROOPS);
                    }
                    Group both = host.of(Stream.concat(host.figures().stream(), group.figures().stream())
                                    .toList())
                            .obeying(new GroupOrder.Reform());
                    return Outcome.of(game.with(sheet.drafting(sheet.groups().stream()
                            .filter(it -> !it.equals(group))
                            .map(it -> it.equals(host) ? both : it)
                            .toList())));
                }));
    }

    @Override
    public Outcome<BattleGame> ready(BattleOrder.Ready ready) {
        return Outcome.of(game.with(game.waiting().marking(ready.figures(), ready.ready())));
    }

    /** Whether this wait is for the answer to that habit's question. */
    private boolean asked(Group group, GroupOrder.Habit.Topic topic) {
        return game.waiting().kind() == Wait.Kind.ONE_STEP
                && group.orders().habit(topic).asks()
                && game.step() == (topic == GroupOrder.Habit.Topic.WHEN_CHARGED ? Step.REACT : Step.FIGHT);
    }

    private Optional<OrderRefusal> check(SideId side, Group group, GroupOrder order) {
        Soldier sample = standing(group).get(0);
        BiFunction<Boolean, OrderRefusal.Fault, Optional<OrderRefusal>> when =
                (wrong, fault) -> wrong ? Optional.of(new OrderRefusal(fault, group.name(), null)) : Optional.empty();
        // MA54: the unconscious can be shot and struck, but nobody marches on them or charges them.
        Predicate<Soldier> fair = order instanceof GroupOrder.Fire || order instanceof GroupOrder.Strike
                ? Soldier::target
                : Soldier::standing;
        Function<@Nullable OrderTarget, Optional<OrderRefusal>> aimedAt = foe -> when.apply(
                foe != null
                        && game.battle().soldiers().stream()
                                .noneMatch(it -> fair.test(it) && !it.side().equals(side) && foe.includes(it)),
                OrderRefusal.Fault.NO_SUCH_FOE);
        if (order instanceof GroupOrder.Move move) {
            String friend = move.friend();
            Point point = move.point();
            return check(side, group, move, game.battle().terms().move(sample))
                    .or(() -> aimedAt.apply(move.foe()))
                    .or(() -> when.apply(
                            friend != null
                                    && (friend.equals(group.name())
                                            || living(game.sheet(side), friend)
                                                    .accepted()
                                                    .isEmpty()),
                            OrderRefusal.Fault.NO_SUCH_FRIEND))
                    .or(() -> when.apply(
                            move.kind() == GroupOrder.Move.Kind.LINE
                                    && (point == null
                                            || Lining.at(game.field().table(), point)
                                                    .isEmpty()),
                            OrderRefusal.Fault.NOTHING_TO_LINE))
                    .or(() -> when.apply(move.via() != null && !move.bound(), OrderRefusal.Fault.NO_DESTINATION));
        }
        if (order instanceof GroupOrder.Face face) {
            return aimedAt.apply(face.foe());
        }
        if (order instanceof GroupOrder.Fire fire) {
            return when.apply(game.battle().terms().troop(sample).shots().isEmpty(), OrderRefusal.Fault.NO_MISSILES)
                    .or(() -> aimedAt.apply(fire.foe()))
                    .or(() -> aimedAt.apply(fire.otherwise()));
        }
        if (order instanceof GroupOrder.Charge charge) {
            return aimedAt.apply(charge.foe());
        }
        return order instanceof GroupOrder.Strike strike ? aimedAt.apply(strike.foe()) : Optional.empty();
    }

    private Optional<OrderRefusal> check(SideId side, Group group, GroupOrder.Move move, Inches allowance) {
        Point point = move.point();
        Army army = game.battle().army(side);
        if (Stream.of(point, move.via())
                .anyMatch(it -> it != null && !game.field().table().holds(it, 0))) {
            return Optional.of(new OrderRefusal(OrderRefusal.Fault.OFF_THE_TABLE, group.name(), null));
        }
        if (game.step() == Step.DEPLOY) {
            if (point == null || move.via() != null) {
                return Optional.of(new OrderRefusal(OrderRefusal.Fault.NOT_DEPLOYED, group.name(), null));
            }
            // Stakes may stand just in front of the zone, with room for a rank behind them.
            return army.zone(game.field().table().layout()).outline().distanceTo(point)
                            <= (move.kind() == GroupOrder.Move.Kind.LINE ? 1 : 0)
                    ? Optional.empty()
                    : Optional.of(new OrderRefusal(OrderRefusal.Fault.OUTSIDE_ZONE, group.name(), army.deployWithin()));
        }
        Inches distance = move.distance();
        return distance != null && move.kind() != GroupOrder.Move.Kind.KEEP && !distance.within(allowance)
                ? Optional.of(new OrderRefusal(OrderRefusal.Fault.TOO_FAR, group.name(), allowance))
                : Optional.empty();
    }

    private Outcome<Group> living(Sheet sheet, String name) {
        return sheet.group(name)
                .<Outcome<Group>>map(group -> standing(group).isEmpty()
                        ? OrderRefusal.to(
                                name,
                                game.battle().serving().containsAll(group.figures())
                                        ? OrderRefusal.Fault.IN_RESERVE
                                        : OrderRefusal.Fault.WIPED_OUT)
                        : Outcome.of(group))
                .orElseGet(() -> OrderRefusal.to(name, OrderRefusal.Fault.NO_SUCH_GROUP));
    }

    private List<Soldier> standing(Group group) {
        Set<FigureId> members = Set.copyOf(group.figures());
        return game.battle().soldiers().stream()
                .filter(it -> it.standing() && members.contains(it.id()))
                .toList();
    }
}
