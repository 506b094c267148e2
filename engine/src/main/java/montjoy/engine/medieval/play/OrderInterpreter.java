package montjoy.engine.medieval.play;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import montjoy.engine.game.FigureId;
import montjoy.engine.geometry.Bearing;
import montjoy.engine.geometry.Point;
import montjoy.engine.medieval.model.BattleAction;
import montjoy.engine.medieval.model.BattleDecision;
import montjoy.engine.medieval.model.ChargeSide;
import montjoy.engine.medieval.model.FigureAction;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.phases.WorkingBattle;

/** Turns one side's sheet into a deed for each figure that has a choice. */
public record OrderInterpreter(WorkingBattle working, Sheet sheet) {

    BattleAction answer(BattleDecision decision) {
        Set<FigureId> choosing = new HashSet<>(decision.figures());
        return new BattleAction(
                sheet.side(), deeds(working.moment().step(), soldier -> choosing.contains(soldier.id())));
    }

    /** What those figures would do at that step, as the table stands now. */
    public Map<FigureId, FigureAction> deeds(Step step, Predicate<Soldier> choosing) {

        List<ActiveGroup> companies = new ArrayList<>();
        for (Group group : sheet.groups()) {
            List<Soldier> members = group.figures().stream()
                    .map(working::soldier)
                    .filter(choosing)
                    .toList();
            if (!members.isEmpty()) {
                companies.add(new ActiveGroup(working, group, members));
            }
        }
        Map<FigureId, FigureAction> deeds = new LinkedHashMap<>();
        switch (step) {
            case DEPLOY -> deeds.putAll(DeploymentPlanner.of(working, companies));
            case MOVE -> {
                MovePlanner marching = new MovePlanner(working, sheet);
                companies.forEach(activeGroup -> deeds.putAll(marching.deeds(activeGroup)));
            }
            case SHOOT -> {
                ShotPlanner aiming = new ShotPlanner(working);
                companies.forEach(activeGroup -> deeds.putAll(aiming.deeds(activeGroup)));
            }
            case CHARGE -> deeds.putAll(ChargePlanner.deeds(working, companies));
            case REACT -> companies.forEach(activeGroup -> react(activeGroup, deeds));
            case FIGHT -> deeds.putAll(MeleePlanner.deeds(working, companies));
            case RALLY -> companies.forEach(activeGroup -> rally(activeGroup, deeds));
            case BACK_OFF, ROUT, GREED -> {}
        }
        return deeds;
    }

    private static void react(ActiveGroup activeGroup, Map<FigureId, FigureAction> deeds) {
        GroupOrder.Habit habit = activeGroup.whenCharged();
        if (habit != GroupOrder.Habit.STAND_FAST) {
            activeGroup
                    .members()
                    .forEach(soldier -> deeds.put(
                            soldier.id(),
                            new FigureAction.Counter(habit == GroupOrder.Habit.LAP_ROUND, ChargeSide.SURROUND)));
        }
    }

    private static void rally(ActiveGroup activeGroup, Map<FigureId, FigureAction> deeds) {

        for (Soldier soldier : activeGroup.members()) {
            Point at = activeGroup.at(soldier);
            Bearing facing = activeGroup
                    .ordered(at)
                    .or(() -> activeGroup
                            .nearest(OrderTarget.NEAREST, at)
                            .map(enemy -> at.bearingTo(activeGroup.at(enemy))))
                    .orElse(activeGroup.army().forward());
            deeds.put(soldier.id(), new FigureAction.Face(facing));
        }
    }
}
