package montjoy.bot.discord;

import montjoy.bot.chat.Shards;
import org.jspecify.annotations.Nullable;

/** Where and how to log in. The addresses are Discord's own unless given. */
public record Connection(
        String token,
        @Nullable String guildId,
        @Nullable String apiUrl,
        @Nullable String gatewayUrl,
        Shards shards) {

    /** Keeps the token out of logs. */
    @Override
    public String toString() {
        return "Connection[guildId=" + guildId + "]";
    }
}
