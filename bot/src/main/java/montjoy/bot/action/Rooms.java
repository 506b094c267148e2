package montjoy.bot.action;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.Message;

/** Lets a command set something going in another channel than its own. */
public interface Rooms {
    /** A new thread in the channel, if the bot may open one. It waits for the answer. */
    Optional<ChannelId> openThread(ChannelId channel, String name);

    /** Does the work when the channel's turn comes, and posts what it gives there. */
    void post(ChannelId channel, Supplier<List<Message>> work);
}
