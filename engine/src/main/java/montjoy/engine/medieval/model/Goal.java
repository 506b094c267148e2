package montjoy.engine.medieval.model;

/** One of a side's objectives, and how far it has got: in turns held, items carried off or figures gone. */
public record Goal(BattleObjective objective, int progress) {
    public boolean met() {
        return progress >= objective.needed();
    }
}
