package montjoy.bot.store;

import java.util.List;
import montjoy.bot.chat.Shards;
import montjoy.bot.session.GameId;
import montjoy.bot.session.PendingResultStore;

/** A row for each result. */
record PendingResultRows(Database database, Shards shards, String table) implements PendingResultStore {
    @Override
    public void add(Result result) {
        database.update(
                "INSERT INTO " + table + " VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                result.channel(),
                result.game(),
                result.revision());
    }

    @Override
    public void remove(Result result) {
        database.attempt(
                "DELETE FROM " + table + " WHERE channel = ? AND game = ? AND revision = ?",
                result.channel(),
                result.game(),
                result.revision());
    }

    @Override
    public List<Result> all() {
        return database.query(
                "SELECT channel, game, note.revision FROM " + table
                        + " note LEFT JOIN channels USING (channel) WHERE coalesce(shard_key, 0) % ? = ANY (?)",
                row -> new Result(PostgresStore.channel(row), new GameId(row.getString(2)), row.getLong(3)),
                shards.total(),
                shards.ids());
    }
}
