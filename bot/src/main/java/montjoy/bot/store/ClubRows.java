package montjoy.bot.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.function.UnaryOperator;
import montjoy.bot.chat.PlayerId;
import montjoy.bot.chat.Shards;
import montjoy.bot.competition.ClubId;
import montjoy.bot.competition.ClubRecord;
import montjoy.bot.competition.Clubs;

/** A row for each club. */
record ClubRows(Database database, Shards shards, SaveFormat format) implements Clubs {
    private static final String SELECT = "SELECT record FROM clubs WHERE club = ?";

    @Override
    public ClubRecord club(ClubId id) {
        return read(id, database.query(SELECT, Sql::text, id.text()));
    }

    @Override
    public ClubRecord change(ClubId id, UnaryOperator<ClubRecord> change) {
        return database.transact(sql -> {
            // There may be no row to lock yet.
            sql.query("SELECT pg_advisory_xact_lock(hashtext(?))", Sql::text, "club " + id.text());
            ClubRecord before = read(id, sql.query(SELECT, Sql::text, id.text()));
            ClubRecord after = change.apply(before);
            if (!after.equals(before)) {
                sql.update(
                        "INSERT INTO clubs VALUES (?, ?) ON CONFLICT (club) DO UPDATE SET record = excluded.record",
                        id.text(),
                        format.write(after));
            }
            return after;
        });
    }

    @Override
    public List<ClubId> all() {
        return database.query("SELECT club FROM clubs ORDER BY club", row -> new ClubId(row.getString(1))).stream()
                .filter(it -> it.server().map(shards::holds).orElse(true))
                .toList();
    }

    /** Only Discord's ids are sure to be written in JSON as they are. */
    @Override
    public List<ClubId> naming(PlayerId person) {
        return database.query(
                "SELECT club FROM clubs WHERE club = ? OR strpos(record, ?) > 0",
                row -> new ClubId(row.getString(1)),
                ClubId.CONSOLE.text(),
                person.text());
    }

    private ClubRecord read(ClubId id, List<String> rows) {
        return rows.isEmpty() ? ClubRecord.EMPTY : format.club(rows.get(0).getBytes(UTF_8), id.text());
    }
}
