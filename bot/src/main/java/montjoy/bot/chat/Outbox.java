package montjoy.bot.chat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Posts in a channel unprompted. */
public interface Outbox {
    /** Posts nothing, so that results stay owed, and come with the channel's next reply. */
    Outbox LATER = (channel, messages) ->
            CompletableFuture.completedFuture(Optional.of(new Undelivered("I could not post here yet.", false)));

    /**
     * Why a message did not get there.
     *
     * @param why in Markdown, for the channel's next command; empty if there is no channel left to tell
     * @param lasting whether the next message would fail too
     * @param told whether its words got there after all, without its files
     */
    record Undelivered(String why, boolean lasting, boolean told) {
        public Undelivered(String why, boolean lasting) {
            this(why, lasting, false);
        }

        public boolean channelIsGone() {
            return why.isEmpty();
        }
    }

    /** Its future never fails. */
    CompletableFuture<Optional<Undelivered>> post(ChannelId channel, List<Message> messages);

    /** Opens a public thread in the channel, if the bot may. Its future never fails. */
    default CompletableFuture<Optional<ChannelId>> openThread(ChannelId channel, String name) {
        return CompletableFuture.completedFuture(Optional.empty());
    }

    /** Whether a post that ended so leaves nothing owed. */
    static boolean settled(Optional<Undelivered> fault) {
        return fault.filter(it -> !it.told() && !it.channelIsGone()).isEmpty();
    }
}
