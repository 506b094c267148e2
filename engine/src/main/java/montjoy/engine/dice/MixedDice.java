package montjoy.engine.dice;

import java.util.ArrayList;
import java.util.List;

/** Uses the faces that a player threw, and then rolls any more that are needed. */
public final class MixedDice implements Dice {
    private final List<Integer> given;
    private final Dice rest;
    private final List<Integer> rolled = new ArrayList<>();
    private List<Throw.Made> uses = List.of();
    private int used;
    private boolean waiting;
    private boolean othersBegan;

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
        return hasFace() ? given.get(used++) : ours(rest, sides);
    }

    @Override
    public Dice labelled(Throw what) {
        return sides -> {
            // Faces that were meant for his dice must not slip down to later ones.
            othersBegan |= rest.asksAnother(what);
            if (!hasFace()) {
                return ours(rest.labelled(what), sides);
            }
            uses = Throw.Made.adding(uses, what, given.get(used));
            return given.get(used++);
        };
    }

    @Override
    public boolean asksAnother(Throw what) {
        return rest.asksAnother(what);
    }

    /** Which of the player's dice went where. */
    public List<Throw.Made> uses() {
        return uses;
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

    private boolean hasFace() {
        return !waiting && !othersBegan && used < given.size();
    }

    private int ours(Dice dice, int sides) {
        rolled.add(dice.roll(sides));
        return rolled.get(rolled.size() - 1);
    }
}
