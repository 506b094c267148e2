package montjoy.engine.medieval.phases;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.ToIntFunction;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.medieval.model.Army;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.BattleObjective;
import montjoy.engine.medieval.model.Goal;
import montjoy.engine.medieval.model.Soldier;

/** MA74-MA78: progress towards each side's objectives. */
public final class ObjectiveProgress {
    private ObjectiveProgress() {}

    /** MA77: those of them who have come to their side's way out leave by it. */
    public static void exit(WorkingBattle working, Collection<FigureId> movers) {
        for (Army army : working.armies()) {
            for (BattleObjective.Exit exit : army.objectives(BattleObjective.Exit.class)) {
                List<FigureId> gone = movers.stream()
                        .filter(id -> working.soldier(id).side().equals(army.id())
                                && mayExit(working, working.soldier(id))
                                && working.situation().leaveBy(id, exit.edge()))
                        .toList();
                if (!gone.isEmpty()) {
                    working.tell(new BattleEvent.Exited(working.who(gone), exit.edge()));
                    gone.forEach(id -> working.roster().change(id, it -> it.with(Soldier.Life.EXITED)));
                    advance(working, army.id(), objective -> objective.equals(exit) ? gone.size() : 0);
                }
            }
        }
    }

    public static boolean mayExit(WorkingBattle working, Soldier soldier) {
        return working.army(soldier.side()).wants(BattleObjective.Exit.class)
                && soldier.mobile()
                && !working.situation().locked(soldier.id());
    }

    /** MA75: whether the side has more able figures at the place than the enemy. */
    public static boolean holds(WorkingBattle working, SideId side, String landmark) {
        return working.roster().where(it -> it.able() && working.situation().at(it.id(), landmark)).stream()
                        .mapToInt(it -> it.side().equals(side) ? 1 : -1)
                        .sum()
                > 0;
    }

    /** The objectives that are judged when a turn ends. */
    static void endTurn(WorkingBattle working, boolean timeUp) {
        for (Army army : working.armies()) {
            advance(working, army.id(), objective -> objective.accept(new Judge(working, army.id())) ? 1 : 0);
        }
        // MA74: nobody has held out against an enemy who succeeds in the last turn.
        if (timeUp
                && working.armies().stream()
                        .flatMap(army -> army.goals().stream())
                        .noneMatch(Goal::met)) {
            working.armies()
                    .forEach(army -> advance(
                            working, army.id(), objective -> objective instanceof BattleObjective.Survive ? 1 : 0));
        }
    }

    static void advance(WorkingBattle working, SideId side, ToIntFunction<BattleObjective> gain) {
        List<Goal> goals = new ArrayList<>();
        for (Goal goal : working.army(side).goals()) {
            Goal next = new Goal(goal.objective(), goal.progress() + gain.applyAsInt(goal.objective()));
            goals.add(next);
            if (!next.equals(goal)) {
                working.tell(new BattleEvent.Progressed(side, next));
            }
        }
        working.become(working.army(side).with(List.copyOf(goals)));
    }

    /** Whether the end of this turn counts towards an objective. Loot and exits are counted as they happen, and holding out after all else. */
    private record Judge(WorkingBattle working, SideId side) implements BattleObjective.Visitor<Boolean> {
        @Override
        public Boolean hold(BattleObjective.Hold objective) {
            return holds(working, side, objective.landmark());
        }

        @Override
        public Boolean loot(BattleObjective.Loot objective) {
            return false;
        }

        @Override
        public Boolean exit(BattleObjective.Exit objective) {
            return false;
        }

        @Override
        public Boolean killGeneral(BattleObjective.KillGeneral objective) {
            return objective
                    .quarry(working.roster().all(), side)
                    .filter(Soldier::lost)
                    .isPresent();
        }

        @Override
        public Boolean survive(BattleObjective.Survive objective) {
            return false;
        }
    }
}
