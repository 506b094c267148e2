package montjoy.engine.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/** Where every random number in a game comes from. */
@FunctionalInterface
public interface Dice {

    /** Throws one die, giving 1 to {@code sides}. */
    int roll(int sides);

    default int d6() {
        return roll(6);
    }

    default List<Integer> d6(int count) {
        List<Integer> faces = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            faces.add(d6());
        }
        return List.copyOf(faces);
    }

    /** These dice, for that throw. */
    default Dice labelled(Throw what) {
        return this;
    }

    /** Whether the throw is another player's to make, so that no face that came with an order may serve for it. */
    default boolean asksAnother(Throw what) {
        return false;
    }

    /** These dice, without any faces that a player has supplied. */
    default Dice unaided() {
        return this;
    }

    /** These dice, for a throw of one man's die against another's. */
    default Dice opposed() {
        return this;
    }

    /** Fair dice that are as unpredictable as the generator is. */
    static Dice from(RandomGenerator generator) {
        return sides -> generator.nextInt(sides) + 1;
    }

    /** One of the choices, each as likely as the next. */
    default <T> T pick(List<T> choices) {
        return choices.get(roll(choices.size()) - 1);
    }
}
