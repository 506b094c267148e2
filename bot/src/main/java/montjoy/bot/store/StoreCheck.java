package montjoy.bot.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;
import montjoy.bot.hosting.Finding;

/** Finds whether games could be kept in a folder or a database. It changes nothing there, so it can run beside the bot. */
public final class StoreCheck {
    private static final String FOLDER = "Data folder";
    private static final String DATABASE = "Database";
    private static final long LEAST_MEBIBYTES = 100;

    private StoreCheck() {}

    public static Finding of(Path data) {
        Path folder = data.toAbsolutePath().normalize();
        Path nearest = Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElse(folder);
        try {
            Files.delete(Files.createTempFile(nearest, "doctor", null));
            long room = Files.getFileStore(nearest).getUsableSpace() >> 20;
            return room < LEAST_MEBIBYTES
                    ? Finding.mend(FOLDER, "The disk of " + folder + " has only " + room + " MiB free. Make room.")
                    : Finding.ok(FOLDER, folder + (nearest.equals(folder) ? " can be written." : " can be created."));
        } catch (IOException e) {
            return Finding.mend(
                    FOLDER,
                    nearest + (Files.isDirectory(nearest) ? " cannot be written by this user" : " is not a folder")
                            + ". Put that right, or set MONTJOY_DATA to another folder.");
        }
    }

    public static Finding of(DatabaseUrl url) {
        Properties properties = new Properties();
        Database.properties(url).forEach(properties::setProperty);
        try (Connection connection = DriverManager.getConnection(url.jdbc(), properties)) {
            List<String> faults = new Sql(connection).query("""
                    SELECT CASE
                        WHEN current_setting('server_encoding') <> 'UTF8' THEN 'is not in UTF-8. Create one that is'
                        WHEN current_setting('transaction_read_only') = 'on' THEN 'is read-only. Use the primary'
                        WHEN NOT coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)
                            THEN 'does not let this user create tables. Grant it CREATE on the schema'
                        WHEN to_regclass('flyway_schema_history') IS NULL AND EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema())
                            THEN 'has tables that are not Montjoy''s. Give it an empty schema'
                        ELSE '' END""", Sql::text);
            return faults.get(0).isEmpty()
                    ? Finding.ok(DATABASE, url + " can be used.")
                    : Finding.mend(DATABASE, url + " " + faults.get(0) + ".");
        } catch (SQLException e) {
            return Finding.mend(
                    DATABASE,
                    Database.unusable(url, e).getMessage() + " Check DATABASE_URL, and that the server is running.");
        }
    }
}
