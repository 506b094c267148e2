package montjoy.bot.session;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.competition.Clubs;
import montjoy.bot.log.LogEntry;

/** Where games are kept. Calls for one channel come from its queue, except for {@link #peek}. */
public interface GameStore extends AutoCloseable {

    /** The entries of a log that could be read, and the count of those that could not. */
    record History(List<LogEntry> entries, long missing) {}

    /**
     * The channel's current game, after putting right whatever a crash left half done.
     *
     * @throws DamagedSave if it cannot be read
     */
    Optional<Game> load(ChannelId channel);

    /** As {@link #load}, but it writes nothing, so it is safe from any thread. */
    Optional<Game> peek(ChannelId channel);

    /**
     * Makes a game and its new log entries durable. A different or damaged game in its place is archived first.
     *
     * @throws FailedSave if it could not, in which case the stored game is as it was
     * @throws RevisionConflict if the entries do not follow on from the stored revision, or would displace a running game
     */
    void commit(ChannelId channel, Game game, List<LogEntry> entries);

    /**
     * The game as it was at a revision that its {@link PlayHistory} lists.
     *
     * @throws DamagedSave if it cannot be read
     */
    Optional<Game> earlier(ChannelId channel, GameId id, long revision);

    TimerIndex timers();

    /** The current games that the person hosts or plays in. It writes to no game, and passes over any that is damaged. */
    default Map<ChannelId, Game> gamesOf(PlayerId player) {
        Map<ChannelId, Game> games = new LinkedHashMap<>();
        for (ChannelId channel : channelsOf(player)) {
            sound(channel)
                    .filter(game ->
                            game.people().stream().anyMatch(it -> it.id().equals(player)))
                    .ifPresent(game -> games.put(channel, game));
        }
        return games;
    }

    /** As {@link #peek}, but a damaged game counts as none. */
    default Optional<Game> sound(ChannelId channel) {
        try {
            return peek(channel);
        } catch (DamagedSave damage) {
            return Optional.empty();
        }
    }

    /** Every channel that has a game. */
    List<ChannelId> channels();

    /** Every channel in whose games the person has been named, and perhaps others. */
    List<ChannelId> channelsOf(PlayerId player);

    /** Drops the list of their channels. */
    void unlist(PlayerId player);

    /** The channel's finished games, apart from the current one. */
    List<GameId> archived(ChannelId channel);

    /** Rewrites the channel's archived games and its states for undo, and gives what is wrong with any that it could not. */
    List<DamagedSave> amendPast(ChannelId channel, UnaryOperator<Game> change);

    PendingResultStore unposted();

    /** The games whose ends may not yet have been added to their club and their players' careers. */
    PendingResultStore uncounted();

    Clubs clubs();

    Servers servers();

    /** Whether a save looks likely to succeed. */
    boolean healthy();

    @Override
    void close();

    Profiles profiles();

    /** The channel's current or archived game with that id. */
    Optional<Game> find(ChannelId channel, GameId id);

    /** The log entries of those revisions, both ends included. */
    History history(ChannelId channel, GameId id, long from, long to);

    /** From now on, {@link #history} tells it how many bytes of entries it is about to hold. It may wait. */
    void beforeHistory(LongConsumer reserve);

    /** The channel's revision, found cheaply, if other processes can change it. Empty if only this one can. */
    default Optional<Long> sharedRevision(ChannelId channel) {
        return Optional.empty();
    }
}
