package montjoy.engine.medieval.phases;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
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
import montjoy.engine.medieval.model.Temptation;
import montjoy.engine.medieval.model.Track;
import montjoy.engine.medieval.tables.Arc;

/** M3-M5: one speed band's move, with its routers and its looters. */
public final class Marching implements Phase<FigureAction.March> {

    /** M4, MA1, MA2: the printed allowances of those on their feet or yet to come, slowest first. */
    public static NavigableSet<Inches> bands(WorkingBattle working) {
        TreeSet<Inches> bands = new TreeSet<>();
        working.roster()
                .where(Soldier::serving)
                .forEach(soldier -> bands.add(working.terms().move(soldier)));
        return bands;
    }

    /** MA7: one who is locked in melee may not leave, and may turn only if he has nobody in front. */
    public static boolean mayTurn(WorkingBattle working, FigureId figure) {
        BattleSituation situation = working.situation();
        return !situation.locked(figure)
                || situation.enemiesTouching(figure).stream()
                        .noneMatch(enemy -> situation.arc(figure, enemy.id()) == Arc.FRONT);
    }

    /** MA63, MA76: whether it must walk to the loot that tempted it, or home with it. */
    public static boolean afterLoot(WorkingBattle working, Soldier soldier) {
        return soldier.able()
                && !soldier.obedient()
                && !soldier.has(Soldier.Mark.BLOWN)
                && !working.situation().locked(soldier.id());
    }

    @Override
    public Class<FigureAction.March> deed() {
        return FigureAction.March.class;
    }

    @Override
    public List<Soldier> choosers(WorkingBattle working) {
        return inBand(working, soldier -> soldier.mobile() && mayTurn(working, soldier.id()));
    }

    @Override
    public Optional<ActionRefusal> check(
            WorkingBattle working, BattleDecision decision, Map<FigureId, FigureAction.March> marches) {
        return Phase.firstThat(
                marches,
                ActionRefusal.Fault.ENGAGED,
                (id, march) -> !working.situation().onlyTurns(id, march)
                        && working.situation().locked(id));
    }

    @Override
    public void carryOut(WorkingBattle working, Map<FigureId, FigureAction.March> marches, Dice dice) {
        Map<FigureId, Temptation> looters = new LinkedHashMap<>();
        for (Soldier soldier : inBand(working, it -> afterLoot(working, it))) {
            looters.put(
                    soldier.id(),
                    working.temptations().get(requireNonNull(soldier.state().coveting())));
        }
        BattleSituation.Marched marched = working.situation()
                .march(marches, Rout.runners(working, working.moment().band()), looters);
        working.tell(
                BattleEvent.Manner.MARCH,
                marched.tracks().stream()
                        .filter(track -> marches.containsKey(track.who().id()))
                        .toList());
        Predicate<FigureId> carrying = id -> working.soldier(id).has(Soldier.Mark.CARRYING);
        List<Track> greedy = marched.tracks().stream()
                .filter(track -> looters.containsKey(track.who().id())
                        && !carrying.test(track.who().id()))
                .toList();
        working.tell(BattleEvent.Manner.LOOT, greedy);
        working.tell(
                BattleEvent.Manner.CARRY,
                marched.tracks().stream()
                        .filter(track -> carrying.test(track.who().id()))
                        .toList());
        Rout.ran(working, marched);
        Greed.arrive(working, greedy, dice);
        Plunder.deliver(working, looters.keySet().stream().filter(carrying).toList());
        ObjectiveProgress.exit(working, marches.keySet());
        Plunder.seize(
                working,
                inBand(working, it -> it.mobile() && !looters.containsKey(it.id())).stream()
                        .map(Soldier::id)
                        .toList());
    }

    private static List<Soldier> inBand(WorkingBattle working, Predicate<Soldier> test) {
        return working.roster()
                .where(soldier -> soldier.standing()
                        && working.terms().move(soldier).equals(working.moment().band())
                        && test.test(soldier));
    }
}
