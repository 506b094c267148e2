package montjoy.bot.chat;

import org.jspecify.annotations.Nullable;

/**
 * Who asks, and where.
 *
 * @param server absent in a DM, in the console, and in a server that the bot is not in
 * @param moderator whether they have Manage Server there
 * @param parent the channel that a thread is in
 */
public record Caller(
        Edge edge,
        @Nullable ServerId server,
        ChannelId channel,
        Player player,
        boolean moderator,
        @Nullable ChannelId parent) {
    public enum Edge {
        /** One keyboard, or a script: people take turns to speak. */
        CONSOLE,
        /** Anyone may pass by, and two people may speak at once. */
        DISCORD,
        /** A page of the web table. */
        WEB
    }

    public Caller(Edge edge, @Nullable ServerId server, ChannelId channel, Player player, boolean moderator) {
        this(edge, server, channel, player, moderator, null);
    }

    /** On Discord. */
    public Caller(@Nullable ServerId server, ChannelId channel, Player player, boolean moderator) {
        this(Edge.DISCORD, server, channel, player, moderator);
    }

    /** In the console. */
    public Caller(ChannelId channel, Player player, boolean moderator) {
        this(Edge.CONSOLE, null, channel, player, moderator);
    }

    public static Caller nobody(ChannelId channel) {
        return new Caller(channel, Player.NOBODY, false);
    }
}
