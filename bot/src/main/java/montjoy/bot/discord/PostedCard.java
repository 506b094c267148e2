package montjoy.bot.discord;

import java.time.Instant;
import montjoy.bot.chat.Card;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import org.jspecify.annotations.Nullable;

/**
 * A card in a channel, and the way to change it. While the {@code token} that posted it lasts, that needs no permission
 * and does not count towards the bot's global rate limit.
 */
record PostedCard(JDA jda, long channel, long id, @Nullable Token token, Card card) {
    /** {@code message} is what the token knows the card as. */
    record Token(InteractionHook hook, String message, Instant expiry) {}

    PostedCard showing(Card next) {
        return new PostedCard(jda, channel, id, token, next);
    }

    RestAction<?> edit(MessageEditData data) {
        Token live = live();
        return live == null
                ? JdaInternals.channel(jda, channel, null).editMessageById(id, data)
                : live.hook().editMessageById(live.message(), data);
    }

    RestAction<?> delete() {
        Token live = live();
        return live == null
                ? JdaInternals.channel(jda, channel, null).deleteMessageById(id)
                : live.hook().deleteMessageById(live.message());
    }

    /** Only a token can reach a private card. */
    boolean reachable() {
        return card.kind() != Card.Kind.PRIVATE || live() != null;
    }

    private @Nullable Token live() {
        return token != null && Instant.now().isBefore(token.expiry()) ? token : null;
    }
}
