package montjoy.bot.competition;

import java.util.Map;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.PlayerId;
import org.jspecify.annotations.Nullable;

/**
 * An offer of a game.
 *
 * @param opponent absent if anyone may accept
 * @param options those of {@code /game new}
 */
public record Challenge(
        int number, Player challenger, @Nullable Player opponent, Map<String, String> options) {
    boolean names(PlayerId person) {
        return challenger.id().equals(person)
                || (opponent != null && opponent.id().equals(person));
    }
}
