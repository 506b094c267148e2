package montjoy.engine.medieval.computer;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import montjoy.engine.geometry.Inches;
import montjoy.engine.geometry.Piece;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.BattleTerms;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.phases.Melee;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.medieval.play.GroupOrder;
import montjoy.engine.medieval.play.OrderTarget;

/** Turns the tactic that the veteran has chosen for a group into its orders. */
record TacticOrders(LookaheadModel table, GroupModel marker, Tactic tactic) {
    /** Parrying gives up the hits that hold the ground (M26), so it must save this many times what blows would gain. */
    private static final double WORTH_PARRYING = 4;

    /** Troops on an urgent errand charge only those who are this near. */
    private static final Inches IN_THE_WAY = new Inches(1.5);

    /** In inches: how far bows that are waiting go to get behind stakes or a hedge. */
    private static final double TO_SHELTER = 4;

    /** {@code target} is whom the look-ahead would have it shoot at, and {@code waiting} whether its side is on the defensive. */
    Stream<GroupOrder> orders(Optional<GroupModel> target, boolean waiting) {
        boolean posted = marker.bows() && tactic.way() == Tactic.Way.HOLD;
        return Stream.concat(
                Stream.of(
                        move(waiting),
                        charge(waiting),
                        posted ? GroupOrder.Habit.FACE_ONLY : GroupOrder.Habit.LAP_ROUND,
                        parries() ? GroupOrder.Habit.PARRY : GroupOrder.Habit.ATTACK,
                        GroupOrder.Habit.DEAREST,
                        GroupOrder.Habit.RESUME_AFTER_RALLY),
                marker.range() > 0 ? Stream.of(fire(target)) : Stream.empty());
    }

    private GroupOrder move(boolean waiting) {
        return switch (tactic.way()) {
            case HOLD ->
                shelter()
                        .filter(it -> waiting && marker.bows())
                        .map(GroupOrder.Move::line)
                        .orElse(GroupOrder.Move.HOLD);
            case CLOSE -> GroupOrder.Move.on(GroupOrder.Move.Kind.CLOSE, foe());
            case KEEP -> GroupOrder.Move.keep(new Inches(tactic.gap()), foe());
            case BACK_UP ->
                friendly(
                        marker.members().size() == 1 && tactic.charges()
                                ? GroupOrder.Move.Kind.WITH
                                : GroupOrder.Move.Kind.BEHIND);
            case GUARD -> friendly(GroupOrder.Move.Kind.GUARD);
            case PACE -> friendly(GroupOrder.Move.Kind.PACE);
            case POST -> GroupOrder.Move.to(requireNonNull(tactic.post()));
        };
    }

    private GroupOrder friendly(GroupOrder.Move.Kind kind) {
        return GroupOrder.Move.with(kind, table.markers.get(tactic.mark()).name());
    }

    private Optional<Point> shelter() {
        return ((MeasuredBattlefield) table.battle().field())
                .table().all(Piece.Kind.OBSTACLE).stream()
                        .map(it -> it.outline().centre().rounded())
                        .filter(at -> at.distanceTo(marker.centre()) <= TO_SHELTER)
                        .min(Comparator.comparingDouble(marker.centre()::distanceTo));
    }

    private OrderTarget foe() {
        return tactic.mark() < table.own
                ? OrderTarget.NEAREST
                : OrderTarget.group(table.markers.get(tactic.mark()).name());
    }

    /** Riders who are content to wait do not leave their ground for half a charge. */
    private GroupOrder charge(boolean waiting) {
        GroupOrder.Charge charge = new GroupOrder.Charge(foe(), ChargeSide.SURROUND, false);
        if (tactic.charges()) {
            return waiting && tactic.way() == Tactic.Way.HOLD && marker.sample().mounted()
                    ? charge.ifAllReach()
                    : charge;
        }
        return tactic.way() == Tactic.Way.POST && !marker.bows()
                ? charge.ifWithin(IN_THE_WAY)
                : GroupOrder.Charge.STAND;
    }

    private GroupOrder fire(Optional<GroupModel> target) {
        Optional<OrderTarget> named = target.map(it -> OrderTarget.group(it.name()));
        return prize().map(it -> GroupOrder.Fire.at(it, false))
                .map(fire -> named.map(fire::orElse).orElse(fire))
                .or(() -> named.map(it -> GroupOrder.Fire.at(it, false)))
                .orElse(GroupOrder.Fire.BEST_ODDS);
    }

    /** The nearest enemy in range on whom an objective hangs: one who is carrying loot, or a general who is to be killed. */
    private Optional<OrderTarget> prize() {
        boolean hunting = table.working.army(marker.side()).wants(BattleObjective.KillGeneral.class);
        ToDoubleFunction<Soldier> range = it ->
                table.working.situation().gap(marker.sample().id(), it.id()).value();
        return table
                .working
                .roster()
                .where(it -> it.standing()
                        && !it.side().equals(marker.side())
                        && (it.has(Soldier.Mark.CARRYING) || (hunting && it.general()))
                        && range.applyAsDouble(it) <= marker.range())
                .stream()
                .min(Comparator.comparingDouble(range))
                .map(it -> OrderTarget.figure(it.id()));
    }

    /** A group parries as one, so it does so only when most of it is in the fight. */
    private boolean parries() {
        WorkingBattle working = table.working;
        BattleTerms terms = working.terms();
        double saved = 0;
        double forgone = 0;
        int fighting = 0;
        for (Soldier soldier : marker.members()) {
            List<Soldier> touching = working.situation().enemiesTouching(soldier.id());
            fighting += touching.isEmpty() ? 0 : 1;
            for (Soldier enemy : touching) {
                forgone += Melee.dice(working, soldier, enemy)
                        * GroupModel.mortality(terms, enemy, false)
                        * terms.points(enemy)
                        / touching.size();
                if (Melee.mayFight(enemy)) {
                    saved += Melee.dice(working, enemy, soldier)
                            * (GroupModel.mortality(terms, soldier, false) - GroupModel.mortality(terms, soldier, true))
                            * terms.points(soldier)
                            / working.situation().enemiesTouching(enemy.id()).size();
                }
            }
        }
        return 2 * fighting > marker.members().size() && saved > WORTH_PARRYING * forgone;
    }
}
