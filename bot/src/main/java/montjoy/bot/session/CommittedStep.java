package montjoy.bot.session;

import java.util.List;
import montjoy.bot.chat.ChannelId;
import montjoy.engine.game.Event;

/**
 * A step of play that has been saved, and has yet to be told.
 *
 * @param events with the computer's answer
 * @param continues whether it adds to the events of the latest message, rather than beginning another
 */
public record CommittedStep(ChannelId channel, Game before, Game game, List<Event> events, boolean continues) {
    /** Whether play still waits for the same people, who are tapping through their figures. */
    public boolean sameWait() {
        return sameWait(before, game);
    }

    static boolean sameWait(Game before, Game after) {
        return !before.state().sealsOrders()
                && before.started()
                && !after.over()
                && after.awaited().equals((before.state().waitsAsOne() ? before.awaiting(null) : before).awaited());
    }
}
