package montjoy.engine.medieval.play;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import montjoy.engine.game.FigureId;
import montjoy.engine.game.SideId;
import montjoy.engine.medieval.measured.MeasuredBattle;
import montjoy.engine.medieval.model.FigureAction;
import montjoy.engine.medieval.model.Pose;
import montjoy.engine.medieval.model.Soldier;
import montjoy.engine.medieval.model.Step;
import montjoy.engine.medieval.phases.Charging;
import montjoy.engine.medieval.phases.Marching;
import montjoy.engine.medieval.phases.Shooting;
import montjoy.engine.medieval.phases.WorkingBattle;

/**
 * What one side's sheet would do if the enemy stood still. It is worked out from that sheet and the public table alone.
 *
 * @param places where its figures would deploy or end their moves
 * @param shots whom they would shoot from there
 * @param charges whom they would charge from there
 */
public record Preview(
        SideId side,
        Map<FigureId, String> groups,
        Map<FigureId, Pose> places,
        Map<FigureId, FigureId> shots,
        Map<FigureId, FigureId> charges) {

    public static Preview of(BattleGame game, SideId side) {
        Sheet sheet = game.sheet(side);
        Map<FigureId, String> groups = new LinkedHashMap<>();
        sheet.groups().forEach(group -> group.figures().forEach(id -> groups.put(id, group.name())));
        // A scratch copy of the table, on which only this side moves.
        WorkingBattle working = new WorkingBattle(game.battle());
        OrderInterpreter interpreter = new OrderInterpreter(working, sheet);
        Step step = game.step();
        Map<FigureId, Pose> places = march(working, interpreter, step);
        if (step == Step.DEPLOY) {
            return new Preview(side, groups, places, Map.of(), Map.of());
        }
        Map<FigureId, FigureId> shots = new LinkedHashMap<>();
        Map<FigureId, FigureId> charges = new LinkedHashMap<>();
        interpreter
                .deeds(Step.SHOOT, it -> step.compareTo(Step.SHOOT) <= 0 && Shooting.mayShoot(working, it))
                .forEach((id, deed) -> shots.put(id, ((FigureAction.Shoot) deed).target()));
        interpreter
                .deeds(Step.CHARGE, it -> step.compareTo(Step.CHARGE) <= 0 && Charging.mayCharge(working, it))
                .forEach((id, deed) -> charges.put(id, ((FigureAction.Charge) deed).target()));
        return new Preview(side, groups, places, shots, charges);
    }

    /** Only where the figures would stand, which is quicker to find. */
    public static Map<FigureId, Pose> places(BattleGame game, SideId side) {
        WorkingBattle working = new WorkingBattle(game.battle());
        return march(working, new OrderInterpreter(working, game.sheet(side)), game.step());
    }

    /** The game with the side's figures in those places, for working out odds from there. */
    public static BattleGame moved(BattleGame game, SideId side) {
        WorkingBattle working = new WorkingBattle(game.battle());
        march(working, new OrderInterpreter(working, game.sheet(side)), game.step());
        return game.with(working.progress().state());
    }

    private static Map<FigureId, Pose> march(WorkingBattle working, OrderInterpreter interpreter, Step step) {
        Map<FigureId, Pose> places = new LinkedHashMap<>();
        if (step == Step.DEPLOY) {
            interpreter
                    .deeds(step, Soldier::standing)
                    .forEach((id, deed) -> places.put(id, ((FigureAction.Deploy) deed).pose()));
        }
        if (step == Step.MOVE) {
            Map<FigureId, FigureAction.March> marches = new LinkedHashMap<>();
            interpreter
                    .deeds(
                            step,
                            it -> it.mobile()
                                    && working.terms()
                                                    .move(it)
                                                    .compareTo(working.moment().band())
                                            >= 0
                                    && Marching.mayTurn(working, it.id()))
                    .forEach((id, deed) -> marches.put(id, (FigureAction.March) deed));
            working.situation().march(marches, List.of(), Map.of());
            marches.keySet().forEach(id -> places.put(id, ((MeasuredBattle) working.situation()).pose(id)));
        }
        return places;
    }
}
