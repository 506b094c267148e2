package montjoy.bot.session;

import java.util.List;
import java.util.Set;
import montjoy.bot.chat.Caller;
import montjoy.bot.chat.Player;
import montjoy.bot.chat.ServerId;
import montjoy.engine.game.SideId;
import org.jspecify.annotations.Nullable;

/**
 * A link to the web table, as its holder's profile keeps it. Only the hash of its secret is kept.
 *
 * @param edge where it was asked for; a process that serves another edge does not honour it
 * @param name what its holder was called then
 * @param sides the holder's seats then; a link to play is good only while they are the same
 * @param expires in seconds since 1970
 */
public record TableLink(
        String hash,
        Role role,
        Caller.Edge edge,
        @Nullable ServerId server,
        String channel,
        @Nullable GameId game,
        String name,
        List<SideId> sides,
        long expires) {
    public enum Role {
        /** Whoever ran {@code montjoy web}: every game of theirs, and the editor. */
        OWNER,
        PLAY,
        WATCH,
        EDIT
    }

    /** Whether a change of seats has ended it. */
    boolean unseated(Player holder, Game now) {
        return role == Role.PLAY
                && now.id().equals(game)
                && !Set.copyOf(now.seats().sidesOf(holder)).equals(Set.copyOf(sides));
    }
}
