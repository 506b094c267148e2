package montjoy.bot.chat;

import org.jspecify.annotations.Nullable;

/**
 * Who asks, and where.
 *
 * @param server absent in a DM, in the console, and in a server that the bot is not in
 * @param moderator whether they have Manage Server there
 */
public record Caller(@Nullable ServerId server, ChannelId channel, Player player, boolean moderator) {
    public Caller(ChannelId channel, Player player, boolean moderator) {
        this(null, channel, player, moderator);
    }

    public static Caller nobody(ChannelId channel) {
        return new Caller(channel, Player.NOBODY, false);
    }
}
