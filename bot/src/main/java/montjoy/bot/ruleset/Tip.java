package montjoy.bot.ruleset;

import java.util.stream.Stream;

/** Something for a learner to know before a choice, in Markdown. Its {@code id} is kept in the save once it has been shown. */
public record Tip(String id, String text) {
    public static Stream<Tip> when(boolean due, String id, String text) {
        return due ? Stream.of(new Tip(id, text)) : Stream.of();
    }
}
