package montjoy.engine.medieval.phases;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.PendingCasualties;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.model.Temptation;
import montjoy.engine.medieval.tables.Fate;
import montjoy.engine.medieval.tables.Injury;
import montjoy.engine.medieval.tables.Saves;

/** M9-M11, M56-M61: the saves against one phase's hits, and what they do to the figures. */
public final class Casualties {
    private Casualties() {}

    /** Throws the saves against those blows. The figures do not change until {@link #apply}. */
    static List<BattleEvent.Hurt> suffer(
            WorkingBattle working, List<BattleEvent.Blow> blows, Predicate<FigureId> parrying, Dice dice) {
        Map<FigureId, Integer> hits = new HashMap<>();
        blows.forEach(blow -> hits.merge(blow.at().id(), blow.hits(), Integer::sum));
        List<Soldier> struck = working.roster().where(soldier -> hits.getOrDefault(soldier.id(), 0) > 0);
        List<Injury> injuries = working.terms()
                .saves()
                .suffer(
                        struck.stream()
                                .map(it -> new Saves.Struck(
                                        working.terms().saver(it, parrying.test(it.id()), false),
                                        hits.getOrDefault(it.id(), 0)))
                                .toList(),
                        working.situation().statedSaves(),
                        dice);
        List<BattleEvent.Hurt> hurt = IntStream.range(0, struck.size())
                .mapToObj(i -> new BattleEvent.Hurt(struck.get(i).who(), injuries.get(i)))
                .toList();
        working.become(working.pendingCasualties().and(blows, hurt));
        return hurt;
    }

    /** Deaths that the players report. In a phase of shots or blows, they fall with the rest when it ends. */
    public static void report(WorkingBattle working, List<FigureId> dead) {
        if (working.moment().step() == Step.SHOOT || working.moment().step() == Step.FIGHT) {
            dead.forEach(id -> working.become(working.pendingCasualties().blowingUp(id)));
        } else {
            kill(working, dead);
        }
    }

    /** MA45, MA59: the dead are seen by their friends, and may be worth looting. */
    static void kill(WorkingBattle working, Collection<FigureId> dead) {
        dead.forEach(id -> working.roster().change(id, soldier -> soldier.with(Soldier.Life.DEAD)));
        for (FigureId id : dead) {
            Soldier corpse = working.soldier(id);
            for (Soldier witness :
                    working.situation().near(id, working.tables().distances().witness())) {
                if (witness.standing() && witness.side().equals(corpse.side())) {
                    working.roster().change(witness.id(), Soldier::seeingDeath);
                }
            }
            int rank = working.terms().rank(corpse);
            if (working.tables().troops().stream().anyMatch(troop -> troop.rank() < rank)) {
                working.temptations()
                        .add(new Temptation(
                                requireNonNullElse(corpse.name(), corpse.troop()),
                                id,
                                rank,
                                working.situation().footprint(id)));
            }
        }
    }

    /** The battle as it will be once the present phase's casualties have fallen. */
    public static Battle counted(Battle battle) {
        if (battle.pending() == null) {
            return battle;
        }
        WorkingBattle working = new WorkingBattle(battle);
        apply(working);
        return working.progress().state();
    }

    static void apply(WorkingBattle working) {
        PendingCasualties pendingCasualties = working.pendingCasualties();
        working.become(PendingCasualties.NONE);
        Map<FigureId, List<FigureId>> attackers = new HashMap<>();
        pendingCasualties
                .blows()
                .forEach(blow -> attackers
                        .computeIfAbsent(blow.at().id(), id -> new ArrayList<>())
                        .add(blow.by().id()));
        List<FigureId> staggering = new ArrayList<>();
        for (BattleEvent.Hurt one : pendingCasualties.hurt()) {
            FigureId id = one.who().id();
            Injury injury = one.injury();
            if (injury.fate() == Fate.UNCONSCIOUS) {
                working.roster().change(id, soldier -> soldier.with(Soldier.Life.UNCONSCIOUS));
            } else if (injury.fate() == Fate.DAZED) {
                working.roster().change(id, soldier -> soldier.dazedFor(injury.daze()));
            }
            if (injury.fate().retires() && !pendingCasualties.blownUp().contains(id)) {
                staggering.add(id);
            }
        }
        kill(working, pendingCasualties.dead());
        working.tell(
                BattleEvent.Manner.STAGGER,
                staggering.stream()
                        .map(id -> working.situation().stagger(id, requireNonNull(attackers.get(id))))
                        .toList());
    }
}
