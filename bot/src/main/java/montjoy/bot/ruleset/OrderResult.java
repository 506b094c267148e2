package montjoy.bot.ruleset;

import java.util.List;
import java.util.stream.Stream;
import montjoy.bot.chat.BadInput;
import montjoy.bot.chat.Markup;
import montjoy.bot.reader.Offer;
import montjoy.engine.game.GameState;
import montjoy.engine.game.Transition;
import montjoy.engine.outcome.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * What came of a player's orders. All but the step are for that player alone.
 *
 * @param advice what they could do about the rejections
 * @param readings how typed lines were read, and the answers to any questions
 * @param offers for each of a few typed lines, what it may have meant, likeliest first
 */
public record OrderResult(
        Transition<GameState> step,
        List<String> notes,
        List<Rejection> rejections,
        List<String> advice,
        List<String> readings,
        List<List<Offer>> offers) {
    /** @param why absent if the order could not be read */
    public record Rejection(@Nullable Refusal why, String text) {
        /** It quotes the {@code order} as it was given. */
        public static Rejection of(String order, @Nullable Refusal why, String reason) {
            return new Rejection(why, Markup.quote(order) + ": " + reason);
        }

        public static Rejection of(String order, BadInput bad) {
            return of(order, null, bad.why());
        }
    }

    public static OrderResult of(Transition<? extends GameState> step, List<Rejection> rejections) {
        return new OrderResult(step.map(state -> state), List.of(), rejections, List.of(), List.of(), List.of());
    }

    public OrderResult noting(List<String> more) {
        return new OrderResult(step, more, rejections, advice, readings, offers);
    }

    public OrderResult reading(List<String> how, List<List<Offer>> likely) {
        return new OrderResult(step, notes, rejections, advice, how, likely);
    }

    public OrderResult advising(List<String> more) {
        return new OrderResult(step, notes, rejections, more, readings, offers);
    }

    /** For a batch that said "ready", which does not count if any of it was rejected. */
    public OrderResult notMarkedReady() {
        return advising(List.of("You are not marked ready, so that you can put that right. Say `ready` when you are."));
    }

    /** The rejections and the advice, a line each. */
    public List<String> refusalLines() {
        return Stream.concat(rejections.stream().map(Rejection::text), advice.stream())
                .toList();
    }
}
