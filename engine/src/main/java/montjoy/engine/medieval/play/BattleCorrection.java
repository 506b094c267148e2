package montjoy.engine.medieval.play;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.measured.MeasuredBattle;
import montjoy.engine.medieval.measured.MeasuredBattlefield;
import montjoy.engine.medieval.model.ActionRefusal;
import montjoy.engine.medieval.model.Battle;
import montjoy.engine.medieval.model.PendingCasualties;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Temptation;
import montjoy.engine.medieval.model.WorkingRoster;
import montjoy.engine.medieval.phases.BattleSequence;
import montjoy.engine.medieval.phases.WorkingBattle;
import montjoy.engine.outcome.Outcome;

/** An umpire's changes to a battle. They roll nothing, and set off no test. */
public final class BattleCorrection {
    private BattleCorrection() {}

    /** Refused only if one who stands up again has no room to. */
    public static Outcome<Battle> set(Battle battle, List<Soldier> changed) {
        WorkingRoster roster = new WorkingRoster(battle.soldiers());
        changed.forEach(soldier -> roster.change(soldier.id(), old -> soldier));
        List<FigureId> ids = changed.stream().map(Soldier::id).toList();
        // A body that gets up is no longer there to loot.
        List<Temptation> loot = battle.temptations().stream()
                .map(it -> it.corpse() != null && roster.get(it.corpse()).life() != Soldier.Life.DEAD ? it.spent() : it)
                .toList();
        roster.changeAll(it -> it.state().coveting() != null
                        && loot.get(it.state().coveting()).looted()
                        && !it.has(Soldier.Mark.LOOTING)
                        && !it.has(Soldier.Mark.CARRYING)
                ? it.coveting(null)
                : it);
        PendingCasualties pending = battle.pending();
        Battle next = new Battle(
                battle.terms(),
                battle.armies(),
                List.copyOf(roster.all()),
                loot,
                battle.field(),
                battle.moment(),
                pending == null ? null : pending.sparing(ids),
                null);
        if (!(next.field() instanceof MeasuredBattlefield map)) {
            return Outcome.of(next);
        }
        Map<FigureId, Pose> poses = new LinkedHashMap<>(map.poses());
        for (Soldier soldier : changed) {
            Pose pose = poses.get(soldier.id());
            if (soldier.life() == Soldier.Life.FLED
                    || soldier.life() == Soldier.Life.EXITED
                    || soldier.life() == Soldier.Life.RESERVE) {
                poses.remove(soldier.id());
            } else if (pose == null || (soldier.standing() && !hasRoom(next, soldier.id(), pose.at()))) {
                return Outcome.refused(new ActionRefusal(ActionRefusal.Fault.NO_ROOM, soldier.id()));
            }
        }
        return Outcome.of(BattleSequence.askAgain(next.with(new MeasuredBattlefield(map.table(), poses))));
    }

    /** Puts figures down on a map. One who was off the table is on his feet. */
    public static Outcome<Battle> move(Battle battle, Map<FigureId, Pose> places) {
        MeasuredBattlefield map = (MeasuredBattlefield) battle.field();
        Map<FigureId, Pose> poses = new LinkedHashMap<>(map.poses());
        poses.putAll(places);
        Battle next = battle.with(new MeasuredBattlefield(map.table(), poses))
                .with(battle.soldiers().stream()
                        .map(it -> places.containsKey(it.id()) && !map.poses().containsKey(it.id())
                                ? it.with(Soldier.Life.STANDING)
                                : it)
                        .toList());
        MeasuredBattle table = (MeasuredBattle) new WorkingBattle(next).situation();
        return places.entrySet().stream()
                .filter(place -> !table.hasRoom(place.getKey(), place.getValue().at()))
                .findFirst()
                .map(place -> Outcome.<Battle>refused(new ActionRefusal(ActionRefusal.Fault.NO_ROOM, place.getKey())))
                .orElseGet(() -> Outcome.of(BattleSequence.askAgain(next)));
    }

    private static boolean hasRoom(Battle battle, FigureId figure, Point spot) {
        return ((MeasuredBattle) new WorkingBattle(battle).situation()).hasRoom(figure, spot);
    }
}
