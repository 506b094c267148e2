package montjoy.engine.swordplay.phases;

import montjoy.engine.game.SideId;
import montjoy.engine.swordplay.model.Fight;
import montjoy.engine.swordplay.model.Fighter;
import montjoy.engine.swordplay.model.Objective;
import montjoy.engine.swordplay.model.Side;

/** Whether a side has met its objective (SA47). */
record Objectives(Fight fight, Side side, boolean timeUp) implements Objective.Visitor<Boolean> {

    static boolean controls(Fight fight, SideId side, String landmark) {
        return fight.situation().figuresAt(landmark).stream()
                        .filter(Fighter::standing)
                        .mapToInt(fighter -> fighter.side().equals(side) ? 1 : -1)
                        .sum()
                > 0;
    }

    @Override
    public Boolean reach(Objective.Reach reach) {
        return fight.situation().figuresAt(reach.landmark()).stream()
                .anyMatch(fighter -> fighter.side().equals(side.id())
                        && reach.concerns(fighter)
                        && fighter.standing()
                        && !fight.pinned(fighter.id()));
    }

    @Override
    public Boolean hold(Objective.Hold hold) {
        return side.turnsHeld() >= hold.turns();
    }

    @Override
    public Boolean defeat(Objective.Defeat defeat) {
        return fight.roster().all().stream()
                .noneMatch(fighter -> !fighter.lost() && fighter.name().equals(defeat.figure()));
    }

    @Override
    public Boolean survive(Objective.Survive survive) {
        return timeUp;
    }
}
