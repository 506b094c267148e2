package montjoy.engine.dice;

import java.util.ArrayList;
import java.util.List;

/** Uses the faces that a player threw, and then rolls any more that are needed. */
public final class MixedDice implements Dice {
    private final List<Integer> given;
    private final Dice rest;
    private final List<Integer> rolled = new ArrayList<>();
    private int used;
    private boolean waiting;

    /** The faces are those of an opposed throw, so any dice before that are rolled. */
    public static MixedDice forOpposedThrow(List<Integer> given, Dice rest) {
        MixedDice dice = new MixedDice(given, rest);
        dice.waiting = true;
        return dice;
    }

    public MixedDice(List<Integer> given, Dice rest) {
        this.given = given;
        this.rest = rest;
    }

    @Override
    public int roll(int sides) {
        if (!waiting && used < given.size()) {
            return given.get(used++);
        }
        rolled.add(rest.roll(sides));
        return rolled.get(rolled.size() - 1);
    }

    @Override
    public Dice unaided() {
        return rest;
    }

    @Override
    public Dice opposed() {
        waiting = false;
        return this;
    }

    public List<Integer> theirs() {
        return given.subList(0, used);
    }

    public List<Integer> ours() {
        return List.copyOf(rolled);
    }

    public List<Integer> spare() {
        return given.subList(used, given.size());
    }
}
