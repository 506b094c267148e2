package montjoy.engine.medieval.owntable;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import montjoy.engine.dice.Dealing;
import montjoy.engine.dice.Dice;
import montjoy.engine.dice.MixedDice;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Inches;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleHouseRules;
import montjoy.engine.medieval.model.DeclarationKind;
import montjoy.engine.medieval.model.DeclaredAction;
import montjoy.engine.medieval.model.FigureAction;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.phases.Melee;
import montjoy.engine.medieval.phases.Shooting;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.medieval.stated.Declaration;
import montjoy.engine.medieval.stated.FigureSelection;
import montjoy.engine.medieval.tables.Troop;

/** Declared shooting, charges and blows. Attackers are dealt to their targets in turn. */
record DeclaredAttacks(Eligibility eligibility, Declaration said, Dice dice) {
    void shoot() {
        FigurePicker picking = new FigurePicker(eligibility, said);
        WorkingBattle working = eligibility.working;
        List<Soldier> shooters = picking.subjects();
        Predicate<Soldier> fair = it -> working.terms().houseRules().shootIntoMelee() == BattleHouseRules.Allowed.OFF
                && !eligibility.engaged(it);
        List<Soldier> targets = picking.targets(shooters, fair);
        Inches range = said.range();
        DeclarationRefusal.unless(range != null, DeclarationRefusal.Fault.NO_RANGE, said);
        DeclarationRefusal.unless(
                requireNonNull(range).within(working.terms().range(shooters.get(0))),
                DeclarationRefusal.Fault.OUT_OF_RANGE,
                said);
        eligibility.table.hear(said, shooters);
        Map<FigureId, FigureId> aims = deal(shooters, targets, target -> shooters.size());
        Map<FigureId, FigureAction.Shoot> shots = new LinkedHashMap<>();
        aims.forEach((id, target) -> {
            DeclarationRefusal.unless(
                    Shooting.aim(working, working.soldier(id), working.soldier(target))
                            .isPresent(),
                    DeclarationRefusal.Fault.INTO_MELEE,
                    said);
            shots.put(id, new FigureAction.Shoot(target));
        });
        Dice thrown = withStatedHits(aims, Shooting.dice(working, shots));
        note(DeclarationKind.SHOOT, aims);
        Shooting.loose(working, shots, thrown);
    }

    /** Charges are only noted: they all land together when the phase ends, so that two can meet (MA23). */
    void charge() {
        FigurePicker picking = new FigurePicker(eligibility, said);
        List<Soldier> chargers = picking.subjects();
        List<Soldier> targets =
                picking.targets(chargers, it -> !eligibility.calls(it).contains(DeclarationKind.CHARGE));
        note(DeclarationKind.CHARGE, deal(chargers, targets, target -> chargers.size()));
    }

    /** A charge need not have been declared to fail, and then it is put down as aimed at whoever is named, or anyone. */
    void fallShort() {
        List<Soldier> chargers = new FigurePicker(eligibility, said)
                .subjects(it -> eligibility.calls(it).contains(DeclarationKind.CHARGE));
        List<Soldier> enemies = eligibility
                .working
                .roster()
                .where(it -> it.standing() && !it.side().equals(chargers.get(0).side()));
        FigureSelection named = said.other();
        List<Soldier> aimedAt = enemies.stream()
                .filter(it -> named == null || named.among().contains(it.id()))
                .toList();
        DeclarationRefusal.unless(!aimedAt.isEmpty(), DeclarationRefusal.Fault.NO_TARGET, said);
        for (Soldier charger : chargers) {
            eligibility.table.note(new DeclaredAction(
                    charger.id(), DeclarationKind.FALL_SHORT, aimedAt.get(0).id()));
        }
        eligibility.working.tell(new BattleEvent.Declared(
                DeclarationKind.FALL_SHORT, chargers.stream().map(Soldier::who).toList(), List.of()));
    }

    void fight() {
        FigurePicker picking = new FigurePicker(eligibility, said);
        WorkingBattle working = eligibility.working;
        Set<FigureId> enemy = Set.copyOf(picking.target().among());
        List<Soldier> willing =
                picking.subjects(it -> eligibility.touching(it).stream().anyMatch(foe -> enemy.contains(foe.id())));
        Set<Soldier> facing = willing.stream()
                .flatMap(it -> eligibility.touching(it).stream())
                .collect(Collectors.toSet());
        List<Soldier> targets = picking.targets(willing, it -> facing.contains(it) || parries(it));
        int room = targets.stream().mapToInt(eligibility::room).sum();
        if (willing.size() > room && said.who().count() != null) {
            throw new DeclarationRefusal.Stop(
                    DeclarationRefusal.Fault.TOO_MANY_ATTACKERS, DeclarationKind.FIGHT, picking.target(), room);
        }
        List<Soldier> fighters = willing.subList(0, Math.min(room, willing.size()));
        check(fighters, targets);
        eligibility.table.hear(said, fighters);
        Map<FigureId, FigureId> aims = deal(fighters, targets, eligibility::room);
        Map<FigureId, FigureAction.Strike> strikes = new LinkedHashMap<>();
        Map<FigureId, Integer> counts = new LinkedHashMap<>();
        aims.forEach((id, target) -> {
            strikes.put(id, new FigureAction.Strike(target));
            counts.put(id, Melee.dice(working, working.soldier(id), working.soldier(target)));
        });
        Dice thrown = withStatedHits(aims, counts);
        aims.forEach((id, target) -> {
            if (said.has(Declaration.Fact.REACH)) {
                eligibility.table.part(id, foe -> enemy.contains(foe.id()));
            } else {
                eligibility.table.touch(id, target);
            }
            if (said.has(Declaration.Fact.PARRIED)) {
                eligibility.table.note(new DeclaredAction(target, DeclarationKind.PARRY, null));
            }
        });
        note(DeclarationKind.FIGHT, aims);
        Melee.strike(working, strikes, id -> eligibility.table.noted(id, DeclarationKind.PARRY), thrown);
    }

    private boolean parries(Soldier target) {
        return said.has(Declaration.Fact.PARRIED) && eligibility.table.noted(target.id(), DeclarationKind.PARRY);
    }

    private void check(List<Soldier> fighters, List<Soldier> targets) {
        DeclarationRefusal.unless(
                !said.has(Declaration.Fact.CHARGING) || fighters.stream().allMatch(it -> it.has(Soldier.Mark.CHARGING)),
                DeclarationRefusal.Fault.DID_NOT_CHARGE,
                said);
        DeclarationRefusal.unless(
                !said.has(Declaration.Fact.REACH)
                        || eligibility.working.terms().troop(fighters.get(0)).has(Troop.Trait.PIKE),
                DeclarationRefusal.Fault.NO_PIKES,
                said);
        DeclarationRefusal.unless(
                !said.has(Declaration.Fact.PARRIED)
                        || targets.stream().allMatch(it -> parries(it) || eligibility.may(DeclarationKind.PARRY, it)),
                DeclarationRefusal.Fault.TOO_LATE_TO_PARRY,
                said);
    }

    private static Map<FigureId, FigureId> deal(
            List<Soldier> attackers, List<Soldier> targets, ToIntFunction<Soldier> room) {
        Map<FigureId, FigureId> aims = new LinkedHashMap<>();
        for (int target : Dealing.targets(
                attackers.size(), targets.stream().mapToInt(room).toArray())) {
            aims.put(attackers.get(aims.size()).id(), targets.get(target).id());
        }
        return aims;
    }

    private void note(DeclarationKind call, Map<FigureId, FigureId> aims) {
        aims.forEach((id, target) -> eligibility.table.note(new DeclaredAction(id, call, target)));
        eligibility.working.tell(new BattleEvent.Declared(
                call,
                eligibility.working.who(aims.keySet()),
                eligibility.working.who(new LinkedHashSet<>(aims.values()))));
    }

    /** Turns a count of hits into faces: dealt to the targets in turn, and then among each target's attackers. */
    private Dice withStatedHits(Map<FigureId, FigureId> aims, Map<FigureId, Integer> counts) {
        Integer hits = said.number();
        DeclarationRefusal.unless(
                said.saved() == null || (hits != null && said.saved() <= hits),
                DeclarationRefusal.Fault.TOO_MANY_SAVES,
                said);
        if (hits == null) {
            return dice;
        }
        int all = counts.values().stream().mapToInt(count -> count).sum();
        if (hits > all) {
            throw new DeclarationRefusal.Stop(DeclarationRefusal.Fault.TOO_MANY_HITS, said.call(), said.who(), all);
        }
        Map<FigureId, Integer> aimed = new LinkedHashMap<>();
        counts.forEach((id, count) -> aimed.merge(requireNonNull(aims.get(id)), count, Integer::sum));
        PrimitiveIterator.OfInt dealt = Arrays.stream(Dealing.shares(
                        hits, aimed.values().stream().mapToInt(count -> count).toArray()))
                .iterator();
        aimed.replaceAll((target, count) -> dealt.nextInt());
        List<Integer> faces = new ArrayList<>();
        counts.forEach((id, count) -> {
            for (int die = 0; die < count; die++) {
                faces.add(aimed.merge(requireNonNull(aims.get(id)), -1, Integer::sum) >= 0 ? 6 : 0);
            }
        });
        return new MixedDice(faces, dice);
    }
}
