package montjoy.engine.dice;

import java.util.SplittableRandom;

/**
 * For trying whether an order would be refused, which never depends on a die. They throw ones, so that nobody is hurt
 * in the trial, until a run so long that it can only be a roll-off, which must end.
 */
public final class TrialDice implements Dice {
    private static final int ONES = 400;

    private final Dice fair = Dice.from(new SplittableRandom(0));
    private int thrown;

    @Override
    public int roll(int sides) {
        return thrown++ < ONES ? 1 : fair.roll(sides);
    }
}
