package montjoy.bot.competition;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import montjoy.bot.chat.Caller;

/**
 * What a club's managers have set.
 *
 * @param defaults options of {@code /game new}, by name
 * @param starting who may start a game, in any channel that has no rule of its own in {@code channels}
 */
public record ClubSettings(
        Map<String, String> defaults,
        Map<String, String> houseRules,
        Starters starting,
        Map<String, Starters> channels) {
    public static final ClubSettings NONE = new ClubSettings(Map.of(), Map.of(), Starters.ANYONE, Map.of());

    public enum Starters {
        ANYONE,
        MANAGERS,
        NOBODY
    }

    /** A thread goes by its channel's rule, unless it has its own. */
    public Starters startersFor(Caller caller) {
        return Stream.of(caller.channel(), caller.parent())
                .filter(Objects::nonNull)
                .flatMap(it -> Stream.ofNullable(channels.get(it.text())))
                .findFirst()
                .orElse(starting);
    }
}
