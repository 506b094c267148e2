package montjoy.engine.dice.odds;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import montjoy.engine.dice.notation.Die;
import montjoy.engine.dice.notation.Reroll;

/** How likely each face of a die is once its rerolls are done, as whole numbers out of {@link #total}. */
final class Weights {
    private final Die die;
    private final Reroll reroll;
    private final long rerolled;

    Weights(Die die, Reroll reroll) {
        this.die = die;
        this.reroll = reroll;
        rerolled = reroll.faces().isEmpty()
                ? 0
                : faces().filter(reroll::applies).mapToLong(die::showing).sum();
    }

    IntStream faces() {
        IntStream all = IntStream.rangeClosed(1, die.sides()).map(die::shows);
        return die.kind() == Die.Kind.LISTED ? all.distinct() : all;
    }

    long of(int value) {
        if (rerolled == 0 || reroll.repeatedly()) {
            return reroll.applies(value) ? 0 : die.showing(value);
        }
        return (rerolled + (reroll.applies(value) ? 0 : die.sides())) * die.showing(value);
    }

    long where(IntPredicate test) {
        return faces().filter(test).mapToLong(this::of).sum();
    }

    long total() {
        return rerolled == 0 || reroll.repeatedly() ? die.sides() - rerolled : (long) die.sides() * die.sides();
    }
}
