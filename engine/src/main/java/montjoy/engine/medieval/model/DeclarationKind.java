package montjoy.engine.medieval.model;

import java.util.List;

/** What players can say of figures on their own table, and the steps at which they can. With no steps, at any time. */
public enum DeclarationKind {
    SHOOT(Step.SHOOT),
    /** Within reach of a burst. */
    CAUGHT(Step.SHOOT),
    CHARGE(Step.CHARGE),
    FALL_SHORT(Step.CHARGE),
    COUNTER(Step.REACT),
    FIGHT(Step.FIGHT),
    PARRY(Step.FIGHT),
    /** An enemy bars their retreat. */
    BLOCKED(Step.BACK_OFF),
    ROUT(Step.ROUT),
    RALLY(Step.ROUT),
    GREED(Step.GREED),
    /** He has reached the loot. */
    LOOT(Step.MOVE),
    /** They can get no nearer to it (MA71). */
    GIVE_UP(Step.MOVE),
    /** They have run off the table. */
    FLEE(Step.MOVE, Step.CHARGE),
    /** He is home with the loot (MA76). */
    DELIVER(Step.MOVE),
    /** They march off by the edge that is their objective (MA77). */
    EXIT(Step.MOVE),
    /** They are at the place that is to be held (MA75). */
    OCCUPY(Step.GREED),
    /** They are dead, by dice that the players threw. */
    KILLED,
    /** They touch no enemy. */
    PART,
    SPLIT,
    JOIN;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Step> steps;

    DeclarationKind(Step... steps) {
        this.steps = List.of(steps);
    }

    public List<Step> steps() {
        return steps;
    }

    public boolean fits(Step step) {
        return steps.isEmpty() || steps.contains(step);
    }

    /** Whether it is the owner's choice. Any player may report the rest, as they are plain to see. */
    public boolean chosen() {
        return List.of(SHOOT, CHARGE, COUNTER, FIGHT, PARRY, EXIT, SPLIT, JOIN).contains(this);
    }

    /** Whether it is aimed at an enemy. */
    public boolean hostile() {
        return this == SHOOT || this == CHARGE || this == FIGHT;
    }
}
