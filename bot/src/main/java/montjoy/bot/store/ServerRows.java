package montjoy.bot.store;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import montjoy.bot.chat.ServerId;
import montjoy.bot.chat.Shards;
import montjoy.bot.competition.ClubId;
import montjoy.bot.session.Servers;

/** The servers of the table {@code channels}, and a row for each that the bot has left. */
record ServerRows(Database database, Shards shards) implements Servers {
    @Override
    public Set<ServerId> known() {
        return database
                .query(
                        "SELECT server FROM channels WHERE server IS NOT NULL UNION SELECT club FROM clubs WHERE club <> ?",
                        Sql::text,
                        ClubId.CONSOLE.text())
                .stream()
                .map(ServerId::new)
                .filter(shards::holds)
                .collect(Collectors.toSet());
    }

    @Override
    public Map<ServerId, Instant> departures() {
        return database
                .query(
                        "SELECT server, left_at FROM departures",
                        row -> Map.entry(
                                new ServerId(row.getString(1)),
                                row.getObject(2, OffsetDateTime.class).toInstant()))
                .stream()
                .filter(it -> shards.holds(it.getKey()))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    @Override
    public void left(ServerId server, Instant at) {
        database.update("INSERT INTO departures VALUES (?, ?) ON CONFLICT DO NOTHING", server, at);
    }

    @Override
    public void rejoined(ServerId server) {
        database.update("DELETE FROM departures WHERE server = ?", server);
    }

    @Override
    public void erase(ServerId server) {
        database.update("""
                WITH gone AS (DELETE FROM channels WHERE server = ? RETURNING channel)
                DELETE FROM unposted WHERE channel IN (SELECT channel FROM gone)""", server);
        database.update("DELETE FROM clubs WHERE club = ?", server);
        rejoined(server);
    }
}
