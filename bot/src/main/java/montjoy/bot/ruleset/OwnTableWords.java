package montjoy.bot.ruleset;

import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.reader.Readings;
import montjoy.bot.reader.TypedLine;
import montjoy.engine.outcome.Refusal;

/** How typed lines are read and written on the players' own table, as it stands now. */
public interface OwnTableWords<O> {
    /** What a line means: some orders, or only a {@code note} for the player, in Markdown. */
    record Said<O>(List<Declared<O>> orders, String note) {
        public static <O> Said<O> of(Declared<O> order) {
            return new Said<>(List.of(order), "");
        }
    }

    record Read<O>(TypedLine<?> line, Readings<Said<O>> readings) {}

    Read<O> read(String line);

    /** As it can be typed: with names for a player, or {@code byId} for a button. */
    String write(O order, boolean byId);

    /** What might be said instead of an order that was refused, each as the orders that it would take. */
    default Stream<List<Declared<O>>> instead(Declared<O> order, Refusal why) {
        return Stream.empty();
    }
}
