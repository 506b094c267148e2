package montjoy.bot.session;

import java.util.List;
import montjoy.bot.chat.ChannelId;

/** Notes of saved results for which something has yet to be done, such as posting them. It is safe from any thread. */
public interface PendingResultStore {
    /** For an edge whose replies cannot go astray. */
    PendingResultStore NOT_KEPT = new PendingResultStore() {
        @Override
        public void add(Result result) {}

        @Override
        public void remove(Result result) {}

        @Override
        public List<Result> all() {
            return List.of();
        }
    };

    /** A line of a game's log. It is noted before the commit, so it may be one that was never written. */
    record Result(ChannelId channel, GameId game, long revision) {}

    /** @throws FailedSave if it could not be made durable */
    void add(Result result);

    /** It never fails: at worst the work is tried again. */
    void remove(Result result);

    /** Those of this process's servers. */
    List<Result> all();
}
