package montjoy.engine.medieval.phases;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import montjoy.engine.dice.Dice;
import montjoy.engine.dice.Throw;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.ActionRefusal;
import montjoy.engine.medieval.model.BattleDecision;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.Beaten;
import montjoy.engine.medieval.model.FigureAction;
import montjoy.engine.medieval.model.PendingCasualties;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.tables.Arc;

/** M20-M24: every blow is declared, then all are thrown, and only then does anyone fall (MA31).  */
public final class Melee implements Phase<FigureAction.Strike> {

    /** MA35, MA48, MA57, MA64: whether it can strike or parry. */
    public static boolean mayFight(Soldier soldier) {
        return soldier.able() && !soldier.has(Soldier.Mark.LOOTING);
    }

    /** M20, M44, MA32, MA37: the enemies that it could strike. */
    public static List<Soldier> targets(WorkingBattle working, Soldier soldier) {
        List<Soldier> targets = new ArrayList<>();
        working.situation()
                .anyAhead(
                        soldier.id(),
                        working.terms().reach(soldier),
                        enemy -> inReach(working, soldier, enemy) && !targets.add(enemy));
        targets.sort(Comparator.comparingInt(target -> working.roster().placeOf(target.id())));
        return targets;
    }

    /** MA34, MA54. */
    public static int dice(WorkingBattle working, Soldier soldier, Soldier target) {
        return working.terms()
                .modified(
                        soldier.id(),
                        working.tables()
                                .meleeDice(
                                        working.terms().troop(soldier),
                                        target.mounted() && target.standing(),
                                        mountedCharge(soldier),
                                        from(working, soldier, target)));
    }

    @Override
    public Class<FigureAction.Strike> deed() {
        return FigureAction.Strike.class;
    }

    @Override
    public List<Soldier> choosers(WorkingBattle working) {
        return working.roster()
                .where(soldier -> mayFight(soldier)
                        && working.situation()
                                .anyAhead(
                                        soldier.id(),
                                        working.terms().reach(soldier),
                                        enemy -> inReach(working, soldier, enemy)));
    }

    @Override
    public Optional<ActionRefusal> check(
            WorkingBattle working, BattleDecision decision, Map<FigureId, FigureAction.Strike> strikes) {
        Map<FigureId, Integer> attackers = working.pendingCasualties().attackers();
        return Phase.firstThat(
                        strikes,
                        ActionRefusal.Fault.OUT_OF_REACH,
                        (id, strike) -> targets(working, working.soldier(id)).stream()
                                .noneMatch(it -> it.id().equals(strike.target())))
                // M24, MA36.
                .or(() -> Phase.firstThat(
                        strikes,
                        ActionRefusal.Fault.TOO_MANY_ATTACKERS,
                        (id, strike) -> attackers.merge(strike.target(), 1, Integer::sum)
                                > working.tables().mostAttackers()));
    }

    @Override
    public void carryOut(WorkingBattle working, Map<FigureId, FigureAction.Strike> strikes, Dice dice) {
        if (!strikes.isEmpty()) {
            // M22: whoever could fight and strikes no blow is parrying.
            strike(working, strikes, id -> mayFight(working.soldier(id)) && !strikes.containsKey(id), dice);
        }
        if (!working.pendingCasualties().equals(PendingCasualties.NONE)) {
            List<Beaten> beaten = BackOff.count(working);
            Casualties.apply(working);
            working.become(new PendingCasualties(List.of(), List.of(), List.of(), beaten));
        }
    }

    /** Throws for those blows and their saves. More may follow before the phase ends. */
    public static void strike(
            WorkingBattle working,
            Map<FigureId, FigureAction.Strike> strikes,
            Predicate<FigureId> parrying,
            Dice dice) {
        List<BattleEvent.Blow> blows = new ArrayList<>();
        strikes.forEach((id, strike) -> {
            Soldier soldier = working.soldier(id);
            Soldier target = working.soldier(strike.target());
            List<Integer> faces = dice.labelled(
                            id.throwing(Throw.Purpose.STRIKE, working.tables().hitOn()))
                    .d6(dice(working, soldier, target));
            blows.add(new BattleEvent.Blow(
                    soldier.who(),
                    target.who(),
                    faces,
                    working.tables().hits(faces),
                    factors(working, soldier, target),
                    null,
                    List.of()));
        });
        working.useModifiers(strikes.keySet());
        working.tell(new BattleEvent.Fought(blows, Casualties.suffer(working, blows, parrying, dice)));
    }

    /** A pike cannot reach through a wall. */
    static boolean inReach(WorkingBattle working, Soldier soldier, Soldier enemy) {
        return working.situation().gap(soldier.id(), enemy.id()).within(Inches.TOUCHING)
                || working.situation().sight(soldier.id(), enemy.id()).isPresent();
    }

    private static boolean mountedCharge(Soldier soldier) {
        return soldier.mounted() && soldier.has(Soldier.Mark.CHARGING);
    }

    private static Arc from(WorkingBattle working, Soldier soldier, Soldier target) {
        return target.standing() ? working.situation().arc(target.id(), soldier.id()) : Arc.FRONT;
    }

    private static List<BattleEvent.Factor> factors(WorkingBattle working, Soldier soldier, Soldier target) {
        List<BattleEvent.Factor> factors =
                new ArrayList<>(mountedCharge(soldier) ? List.of(BattleEvent.Factor.MOUNTED_CHARGE) : List.of());
        Arc from = from(working, soldier, target);
        if (from != Arc.FRONT) {
            factors.add(from == Arc.FLANK ? BattleEvent.Factor.FLANK : BattleEvent.Factor.REAR);
        }
        return List.copyOf(factors);
    }
}
