package montjoy.engine.medieval.phases;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import montjoy.engine.dice.Dice;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.model.ActionRefusal;
import montjoy.engine.medieval.model.BattleDecision;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.FigureAction;
import montjoy.engine.medieval.model.Soldier;

/** MA69: both armies are placed in secret, and shown together. */
final class Deployment implements Phase<FigureAction.Deploy> {

    @Override
    public Class<FigureAction.Deploy> deed() {
        return FigureAction.Deploy.class;
    }

    @Override
    public List<Soldier> choosers(WorkingBattle working) {
        return working.roster().where(Soldier::standing);
    }

    @Override
    public Optional<ActionRefusal> check(
            WorkingBattle working, BattleDecision decision, Map<FigureId, FigureAction.Deploy> places) {
        return decision.figures().stream()
                .filter(id -> !places.containsKey(id))
                .findFirst()
                .or(() -> working.situation().misplaced(places))
                .map(id -> new ActionRefusal(ActionRefusal.Fault.NO_ROOM, id));
    }

    @Override
    public void carryOut(WorkingBattle working, Map<FigureId, FigureAction.Deploy> places, Dice dice) {
        working.situation().deploy(places);
        working.tell(new BattleEvent.Deployed(places.entrySet().stream()
                .map(it -> new BattleEvent.Placed(
                        working.soldier(it.getKey()).who(), it.getValue().pose()))
                .toList()));
    }
}
