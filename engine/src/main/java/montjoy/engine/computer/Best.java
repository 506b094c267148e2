package montjoy.engine.computer;

import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Picks among choices, weighing each once. */
final class Best {
    private Best() {}

    /** The first of the best. */
    static <T> T of(Stream<T> choices, ToDoubleFunction<T> worth) {
        return choices.map(choice -> Map.entry(choice, worth.applyAsDouble(choice)))
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }
}
