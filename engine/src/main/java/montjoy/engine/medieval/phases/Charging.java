package montjoy.engine.medieval.phases;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.ActionRefusal;
import montjoy.engine.medieval.model.BattleDecision;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleSituation;
import montjoy.engine.medieval.model.FigureAction;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.tables.Save;
import montjoy.engine.medieval.tables.SaveCause;

/** M12-M17: charges, by speed band, and then the saves of those charged. */
public final class Charging implements Phase<FigureAction.Charge> {

    public static boolean mayCharge(WorkingBattle working, Soldier soldier) {
        return soldier.mobile() && !working.situation().locked(soldier.id());
    }

    @Override
    public Class<FigureAction.Charge> deed() {
        return FigureAction.Charge.class;
    }

    @Override
    public List<Soldier> choosers(WorkingBattle working) {
        return working.roster().where(soldier -> mayCharge(working, soldier));
    }

    @Override
    public Optional<ActionRefusal> check(
            WorkingBattle working, BattleDecision decision, Map<FigureId, FigureAction.Charge> charges) {
        return Phase.firstThat(
                charges,
                ActionRefusal.Fault.NO_SUCH_TARGET,
                (id, charge) -> !working.roster().has(charge.target())
                        || !working.soldier(charge.target()).standing()
                        || working.soldier(charge.target()).side().equals(decision.side()));
    }

    @Override
    public void carryOut(WorkingBattle working, Map<FigureId, FigureAction.Charge> charges, Dice dice) {
        BattleSituation situation = working.situation();
        // MA28, MA38: as the phase began.
        List<List<FigureId>> unitsBefore = charges.isEmpty() ? List.of() : situation.units();
        Set<FigureId> inMelee = unitsBefore.stream()
                .flatMap(List::stream)
                .filter(situation::locked)
                .collect(toSet());
        List<FigureId> slowed = new ArrayList<>();
        for (Inches band : Marching.bands(working)) {
            Map<FigureId, FigureAction.Charge> now = new LinkedHashMap<>();
            charges.forEach((id, charge) -> {
                // A slower enemy may have got to him first, or a slower quarry away.
                if (working.terms().move(working.soldier(id)).equals(band)
                        && !situation.locked(id)
                        && working.soldier(charge.target()).standing()) {
                    now.put(id, charge);
                }
            });
            BattleSituation.Marched marched = situation.charge(now, charges.keySet(), Rout.runners(working, band));
            working.tell(
                    BattleEvent.Manner.CHARGE,
                    marched.tracks().stream()
                            .filter(track -> now.containsKey(track.who().id()))
                            .toList());
            slowed.addAll(marched.slowed());
            Rout.ran(working, marched);
        }
        if (!charges.isEmpty()) {
            Set<FigureId> reached = judge(working, charges, slowed);
            saveAgainst(
                    working,
                    unitsBefore.stream()
                            .filter(unit -> unit.stream().anyMatch(reached::contains))
                            .toList(),
                    id -> inMelee.contains(id) || charges.containsKey(id),
                    dice);
        }
    }

    /** M14, M15, MA25, MA32: marks who got home and who failed, and gives the enemies that were reached. */
    private static Set<FigureId> judge(
            WorkingBattle working, Map<FigureId, FigureAction.Charge> charges, List<FigureId> slowed) {
        BattleSituation situation = working.situation();
        Set<FigureId> reached = new HashSet<>();
        Set<FigureId> home = new HashSet<>();
        charges.forEach((id, charge) -> {
            Soldier charger = working.soldier(id);
            List<FigureId> foes = situation.near(id, working.terms().reach(charger)).stream()
                    .filter(it ->
                            it.standing() && !it.side().equals(charger.side()) && Melee.inReach(working, charger, it))
                    .map(Soldier::id)
                    .sorted(Comparator.comparing(foe -> situation.gap(id, foe)))
                    .toList();
            FigureId facing = foes.isEmpty() || foes.contains(charge.target()) ? charge.target() : foes.get(0);
            if (working.soldier(facing).standing()) {
                situation.face(id, facing);
            }
            reached.addAll(foes);
            if (!foes.isEmpty()) {
                home.add(id);
            }
        });
        Set<FigureId> carried = situation.units().stream()
                .filter(unit -> unit.stream().anyMatch(home::contains))
                .flatMap(List::stream)
                .collect(toSet());
        List<BattleEvent.Charger> chargers = new ArrayList<>();
        charges.forEach((id, charge) -> {
            working.roster()
                    .change(id, it -> it.with(carried.contains(id) ? Soldier.Mark.CHARGING : Soldier.Mark.OVERREACHED));
            chargers.add(new BattleEvent.Charger(
                    working.soldier(id).who(),
                    working.soldier(charge.target()).who(),
                    carried.contains(id),
                    slowed.contains(id),
                    carried.contains(id) ? null : situation.barrierAt(id).orElse(null)));
        });
        working.tell(new BattleEvent.Charged(chargers));
        return reached;
    }

    /** M17, MA23, MA28, MA29. */
    private static void saveAgainst(
            WorkingBattle working, List<List<FigureId>> units, Predicate<FigureId> exempt, Dice dice) {
        Set<FigureId> charged =
                units.stream().flatMap(List::stream).filter(exempt.negate()).collect(toSet());
        List<BattleEvent.Tested> tests = new ArrayList<>();
        for (Soldier soldier : working.roster().where(it -> it.able() && charged.contains(it.id()))) {
            Save save = working.terms()
                    .saves()
                    .test(SaveCause.CHARGED, working.terms().saver(soldier, false, false), dice);
            tests.add(new BattleEvent.Tested(soldier.who(), List.of(save), null));
            if (save.passed() && soldier.mobile()) {
                working.roster().change(soldier.id(), it -> it.with(Soldier.Mark.STEADY));
            }
        }
        working.tell(BattleEvent.Trial.CHARGED, tests);
    }
}
