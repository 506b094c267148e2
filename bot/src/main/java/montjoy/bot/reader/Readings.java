package montjoy.bot.reader;

import java.util.List;
import java.util.Optional;
import montjoy.bot.chat.BadInput;

/**
 * What a line may mean, likeliest first.
 *
 * @param doubt why none of them is sure, in Markdown; empty if the first is
 * @param cost how far the likeliest is from sure, for comparing two rule sets' readings of a line
 */
public record Readings<R>(List<R> all, String doubt, double cost) {
    public Optional<R> sure() {
        return doubt.isEmpty() ? Optional.of(all.get(0)) : Optional.empty();
    }

    /** @throws BadInput unless there is a sure one */
    public R orRefuse() {
        return sure().orElseThrow(() -> new BadInput(doubt));
    }
}
