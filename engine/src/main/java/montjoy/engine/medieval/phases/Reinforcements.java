package montjoy.engine.medieval.phases;

import java.util.List;
import montjoy.engine.game.FigureId;
import montjoy.engine.medieval.model.Arrival;
import montjoy.engine.medieval.model.BattleEvent;
import montjoy.engine.medieval.model.Soldier;

/** MA79: groups that come on after the start. */
public final class Reinforcements {
    private Reinforcements() {}

    static void arrive(WorkingBattle working, int turn) {
        for (Arrival arrival : working.terms().arrivals()) {
            List<BattleEvent.Placed> due = arrival.figures().stream()
                    .filter(it -> arrival.turn() <= turn
                            && working.soldier(it.who().id()).life() == Soldier.Life.RESERVE)
                    .toList();
            if (!due.isEmpty()) {
                bringOn(working, due);
            }
        }
    }

    public static void bringOn(WorkingBattle working, List<BattleEvent.Placed> due) {
        List<FigureId> ids = due.stream().map(it -> it.who().id()).toList();
        ids.forEach(id -> working.roster().change(id, it -> it.with(Soldier.Life.STANDING)));
        working.tell(
                new BattleEvent.Arrived(working.who(ids), working.situation().arrive(due)));
    }
}
