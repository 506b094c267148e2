package montjoy.bot.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import montjoy.bot.chat.ChannelId;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.chat.ServerId;
import montjoy.bot.chat.Shards;
import montjoy.bot.competition.Clubs;
import montjoy.bot.log.LogEntry;
import montjoy.bot.ruleset.RuleSets;
import montjoy.bot.session.DamagedSave;
import montjoy.bot.session.FailedRead;
import montjoy.bot.session.Game;
import montjoy.bot.session.GameId;
import montjoy.bot.session.GameStore;
import montjoy.bot.session.PendingResultStore;
import montjoy.bot.session.PersonEraser;
import montjoy.bot.session.PlayHistory;
import montjoy.bot.session.Profiles;
import montjoy.bot.session.RevisionConflict;
import montjoy.bot.session.Servers;
import montjoy.bot.session.TimerIndex;

/** The same JSON as in files, in a database that several processes can share. */
public final class PostgresStore implements GameStore {
    /** In the table {@code past}, the revision that marks a finished game. */
    private static final long ARCHIVED = 0;

    private final Database database;
    private final Shards shards;
    private final SnapshotCache snapshots;
    private final SaveFormat format;
    private volatile LongConsumer reserve = bytes -> {};

    /** Timers, unposted results and departures are those of its {@code shards}. */
    public PostgresStore(DatabaseUrl url, Shards shards, RuleSets ruleSets) {
        format = new SaveFormat(ruleSets);
        snapshots = new SnapshotCache(format);
        database = new Database(url);
        this.shards = shards;
    }

    @Override
    public Optional<Game> load(ChannelId channel) {
        return peek(channel);
    }

    @Override
    public Optional<Game> peek(ChannelId channel) {
        return current(channel, database.query("SELECT snapshot FROM channels WHERE channel = ?", Sql::text, channel))
                .map(SaveFormat.Snapshot::game);
    }

    @Override
    public void commit(ChannelId channel, Game game, List<LogEntry> entries) {
        database.transact(sql -> {
            List<String> stored =
                    sql.query("SELECT snapshot FROM channels WHERE channel = ? FOR UPDATE", Sql::text, channel);
            CommitPlan commitPlan = CommitPlan.of(() -> current(channel, stored), game, entries);
            setAside(sql, channel, game, commitPlan);
            write(sql, channel, game, !stored.isEmpty());
            for (LogEntry entry : entries) {
                sql.update(
                        "INSERT INTO log VALUES (?, ?, ?, rtrim(?, E'\\n'))",
                        channel,
                        game.id(),
                        entry.revision(),
                        format.line(entry));
            }
            for (PlayerId player : new PersonEraser(game).all()) {
                sql.update("INSERT INTO named VALUES (?, ?) ON CONFLICT DO NOTHING", player, channel);
            }
            return game;
        });
    }

    @Override
    public Optional<Game> earlier(ChannelId channel, GameId id, long revision) {
        return database
                .query(
                        "SELECT snapshot FROM past WHERE channel = ? AND game = ? AND revision = ?",
                        Sql::text,
                        channel,
                        id,
                        revision)
                .stream()
                .findFirst()
                .map(text -> format.read(text.getBytes(UTF_8), where("past", channel))
                        .game());
    }

    @Override
    public Optional<Game> find(ChannelId channel, GameId id) {
        return sound(channel).filter(game -> game.id().equals(id)).or(() -> earlier(channel, id, ARCHIVED));
    }

    @Override
    public History history(ChannelId channel, GameId id, long from, long to) {
        // The size is asked for first, so that no connection is held during the wait.
        database.query(
                        "SELECT sum(octet_length(line)) FROM log WHERE channel = ? AND game = ? AND revision BETWEEN ? AND ?",
                        row -> row.getLong(1),
                        channel,
                        id,
                        from,
                        to)
                .forEach(reserve::accept);
        List<LogEntry> entries = database
                .query(
                        "SELECT line FROM log WHERE channel = ? AND game = ? AND revision BETWEEN ? AND ? ORDER BY revision",
                        row -> format.entry(row.getString(1)),
                        channel,
                        id,
                        from,
                        to)
                .stream()
                .flatMap(Optional::stream)
                .toList();
        return new History(entries, Math.max(0, to - from + 1 - entries.size()));
    }

    @Override
    public Optional<Long> sharedRevision(ChannelId channel) {
        return database
                .query("SELECT revision FROM channels WHERE channel = ?", row -> row.getLong(1), channel)
                .stream()
                .findFirst();
    }

    @Override
    public void beforeHistory(LongConsumer reserve) {
        this.reserve = reserve;
    }

    @Override
    public List<ChannelId> channels() {
        return database.query("SELECT name FROM channels ORDER BY channel", PostgresStore::channel);
    }

    @Override
    public List<ChannelId> channelsOf(PlayerId player) {
        return database.query(
                "SELECT name FROM channels JOIN named USING (channel) WHERE player = ? ORDER BY channel",
                PostgresStore::channel,
                player);
    }

    @Override
    public void unlist(PlayerId player) {
        database.update("DELETE FROM named WHERE player = ?", player);
    }

    @Override
    public List<GameId> archived(ChannelId channel) {
        return database.query(
                "SELECT game FROM past WHERE channel = ? AND revision = ? AND game NOT LIKE 'damaged-%' ORDER BY game",
                row -> new GameId(row.getString(1)), channel, ARCHIVED);
    }

    @Override
    public List<DamagedSave> amendPast(ChannelId channel, UnaryOperator<Game> change) {
        record Kept(String game, long revision, String snapshot) {}
        return database.transact(sql -> {
            List<DamagedSave> damaged = new ArrayList<>();
            List<Kept> past = sql.query(
                    "SELECT game, revision, snapshot FROM past WHERE channel = ? FOR UPDATE",
                    row -> new Kept(row.getString(1), row.getLong(2), row.getString(3)),
                    channel);
            for (Kept kept : past) {
                try {
                    Optional<byte[]> amended =
                            format.amended(kept.snapshot().getBytes(UTF_8), where("past", channel), change);
                    if (amended.isPresent()) {
                        sql.update(
                                "UPDATE past SET snapshot = ? WHERE channel = ? AND game = ? AND revision = ?",
                                amended.get(),
                                channel,
                                kept.game(),
                                kept.revision());
                    }
                } catch (DamagedSave damage) {
                    damaged.add(damage);
                }
            }
            return damaged;
        });
    }

    @Override
    public TimerIndex timers() {
        return new TimerRows(database, shards);
    }

    @Override
    public Profiles profiles() {
        return new ProfileRows(database, format);
    }

    @Override
    public PendingResultStore unposted() {
        return new PendingResultRows(database, shards, "unposted");
    }

    @Override
    public PendingResultStore uncounted() {
        return new PendingResultRows(database, shards, "uncounted");
    }

    @Override
    public Clubs clubs() {
        return new ClubRows(database, shards, format);
    }

    @Override
    public Servers servers() {
        return new ServerRows(database, shards);
    }

    @Override
    public boolean healthy() {
        try {
            return database.query("SHOW transaction_read_only", Sql::text).contains("off");
        } catch (FailedRead down) {
            return false;
        }
    }

    @Override
    public void close() {
        database.close();
    }

    static ChannelId channel(ResultSet row) throws SQLException {
        return new ChannelId(row.getString(1));
    }

    private static void setAside(Sql sql, ChannelId channel, Game game, CommitPlan commitPlan) throws SQLException {
        String keep = "INSERT INTO past SELECT channel, ?, ?, snapshot FROM channels WHERE channel = ?";
        if (commitPlan.archiveAs() != null) {
            sql.update(keep, commitPlan.archiveAs(), ARCHIVED, channel);
        }
        Optional<Game> kept = commitPlan.keptForUndo(game);
        if (kept.isPresent()) {
            sql.update(keep, game.id(), kept.get().revision(), channel);
        }
        List<Long> wanted =
                game.past().steps().stream().map(PlayHistory.Step::from).toList();
        sql.update(
                "DELETE FROM past WHERE channel = ? AND revision <> ? AND revision <> ALL (?)",
                channel,
                ARCHIVED,
                wanted);
    }

    /** With no row to lock, two processes can both think that a channel is free. The second to insert then loses. */
    private void write(Sql sql, ChannelId channel, Game game, boolean locked) throws SQLException, IOException {
        ServerId server = game.server();
        int written = sql.update(
                """
                INSERT INTO channels (channel, name, server, shard_key, revision, snapshot, due)
                VALUES (?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (channel) DO UPDATE
                SET (server, shard_key, revision, snapshot, due)
                    = (excluded.server, excluded.shard_key, excluded.revision, excluded.snapshot, excluded.due)
                WHERE ?""",
                channel,
                channel.text(),
                server,
                server == null ? 0 : server.shardKey(),
                game.revision(),
                snapshots.write(channel, new SaveFormat.Snapshot(game, 0)),
                game.due().orElse(null),
                locked);
        if (written == 0) {
            throw new RevisionConflict();
        }
    }

    private Optional<SaveFormat.Snapshot> current(ChannelId channel, List<String> rows) {
        return rows.stream()
                .findFirst()
                .map(text -> snapshots.read(channel, text.getBytes(UTF_8), where("channels", channel)));
    }

    private static String where(String table, ChannelId channel) {
        return "the row for " + FileNames.of(channel.text()) + " in the table " + table;
    }
}
