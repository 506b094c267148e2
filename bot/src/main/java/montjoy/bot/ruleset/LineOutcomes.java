package montjoy.bot.ruleset;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import montjoy.bot.chat.ControlId;
import montjoy.bot.chat.Markup;
import montjoy.bot.reader.Offer;
import montjoy.bot.reader.TypedLine;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Transition;
import montjoy.engine.outcome.Refusal;
import org.jspecify.annotations.Nullable;

/** Gathers what a player is to be told of a batch of typed lines: how each was read, or why not, and what it may have meant. */
public final class LineOutcomes {
    /** Trying out what a line may have meant is slow, and one message has room for few buttons. */
    private static final int MOST_LINES_WITH_OFFERS = 3;

    private final Map<Integer, OrderResult.Rejection> rejections = new TreeMap<>();
    private final Map<Integer, List<Offer>> offers = new TreeMap<>();
    private final List<String> readings = new ArrayList<>();
    private final List<String> answers = new ArrayList<>();
    private int lines;

    /** {@code likely} is drawn on only as far as there is room. */
    public void refuse(String line, @Nullable Refusal why, String reason, Stream<Offer> likely) {
        refuse(lines++, line, why, reason, likely);
    }

    /** For a batch whose lines are not dealt with in the order typed. */
    public void refuse(int index, String line, @Nullable Refusal why, String reason, Stream<Offer> likely) {
        rejections.put(index, OrderResult.Rejection.of(line, why, reason));
        keep(index, likely);
    }

    /** The line is to be tried again. */
    public void forget(int index) {
        rejections.remove(index);
        offers.remove(index);
    }

    /** The reading is shown only if it is more than the line's own words. {@code reading} is asked for it with names, or with ids. {@code answer} may be empty. */
    public void obeyed(TypedLine<?> line, Function<Boolean, List<String>> reading, String answer) {
        String whole = String.join("; ", reading.apply(false));
        if (!whole.isEmpty() && !line.within(whole + " " + String.join(" ", reading.apply(true)))) {
            readings.add("Read " + Markup.quote(line.text()) + " as " + Markup.code(Markup.shorten(whole, 300)) + ".");
        }
        if (!answer.isEmpty()) {
            answers.add(answer);
        }
    }

    /** What a line that was obeyed might have meant instead. */
    public void suggest(Stream<Offer> likely) {
        keep(lines++, likely);
    }

    public OrderResult result(Transition<? extends GameState> step) {
        return OrderResult.of(step, List.copyOf(rejections.values()))
                .reading(Stream.concat(readings.stream(), answers.stream()).toList(), List.copyOf(offers.values()));
    }

    private void keep(int index, Stream<Offer> likely) {
        List<Offer> fitting = offers.size() >= MOST_LINES_WITH_OFFERS
                ? List.of()
                : likely.filter(it -> !it.code().isBlank() && it.code().length() <= ControlId.LONGEST_IN_A_GAME)
                        .filter(it -> offers.values().stream().noneMatch(earlier -> earlier.contains(it)))
                        .distinct()
                        .limit(Offer.MOST)
                        .toList();
        if (!fitting.isEmpty()) {
            offers.put(index, fitting);
        }
    }
}
