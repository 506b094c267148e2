package montjoy.bot.store;

import static java.util.Objects.requireNonNullElse;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import montjoy.bot.chat.Markup;
import montjoy.bot.config.BadConfig;
import montjoy.bot.session.FailedRead;
import montjoy.bot.session.FailedSave;
import montjoy.bot.session.UncertainSave;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A pool of connections to a database whose tables are up to date. */
final class Database implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Database.class);

    /** A player would rather hear that it is down than wait. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private static final Map<String, String> DEFAULTS = Map.of(
            "ApplicationName",
            "Montjoy",
            "connectTimeout",
            "5",
            "socketTimeout",
            "30",
            // Behind a transaction pooler, a statement prepared on one connection is missing from the next.
            "prepareThreshold",
            "0",
            // An error's detail can quote a row, and with it a dice secret.
            "logServerErrorDetail",
            "false");

    interface Work<T> {
        T run(Sql sql) throws SQLException, IOException;
    }

    private final HikariDataSource pool;

    /** @throws BadConfig if it cannot be reached or migrated */
    Database(DatabaseUrl url) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url.jdbc());
        config.setConnectionTimeout(PATIENCE.toMillis());
        config.setMinimumIdle(2);
        properties(url).forEach(config::addDataSourceProperty);
        try {
            pool = new HikariDataSource(config);
        } catch (HikariPool.PoolInitializationException e) {
            throw unusable(url, requireNonNullElse(e.getCause(), e));
        }
        try {
            // With no ignored patterns, tables that a newer Montjoy has migrated are refused.
            Flyway.configure()
                    .dataSource(pool)
                    .locations("classpath:database")
                    .ignoreMigrationPatterns(new String[0])
                    .load()
                    .migrate();
        } catch (FlywayException e) {
            pool.close();
            throw unusable(url, e);
        }
    }

    /** @throws FailedRead if the database does not answer */
    <T> List<T> query(String sql, Sql.Row<T> reader, @Nullable Object... values) {
        try (Connection connection = pool.getConnection()) {
            return new Sql(connection).query(sql, reader, values);
        } catch (SQLException e) {
            throw new FailedRead(e);
        }
    }

    /** @throws FailedSave if it could not be done */
    void update(String sql, @Nullable Object... values) {
        transact(it -> it.update(sql, values));
    }

    /** If not, any statement would wait out the pool's patience. */
    boolean connected() {
        return pool.getHikariPoolMXBean().getTotalConnections() > 0;
    }

    /** For a change that nothing depends on. */
    void attempt(String sql, @Nullable Object... values) {
        try {
            update(sql, values);
        } catch (FailedSave failure) {
            LOG.warn("Could not {}: {}", sql, String.valueOf(failure.getCause()));
        }
    }

    /** All of it or none: the pool rolls back a connection that is closed without a commit. */
    <T> T transact(Work<T> work) {
        try (Connection connection = pool.getConnection()) {
            connection.setAutoCommit(false);
            T result = work.run(new Sql(connection));
            try {
                connection.commit();
            } catch (SQLException e) {
                throw new UncertainSave("to the database", e);
            }
            return result;
        } catch (SQLException | IOException e) {
            throw new FailedSave("to the database", e);
        }
    }

    @Override
    public void close() {
        pool.close();
    }

    /** What the driver is given. It would take libpq's {@code sslrootcert=system} for the name of a file. */
    static Map<String, String> properties(DatabaseUrl url) {
        Map<String, String> all = new HashMap<>(DEFAULTS);
        all.putAll(url.properties());
        if (all.remove("sslrootcert", "system")) {
            all.putIfAbsent("sslfactory", "org.postgresql.ssl.DefaultJavaSSLFactory");
            all.putIfAbsent("sslmode", "verify-full");
        }
        return all;
    }

    static BadConfig unusable(DatabaseUrl url, Throwable why) {
        return new BadConfig("Cannot use the database " + url + " (DATABASE_URL): "
                + Markup.oneLine(String.valueOf(why.getMessage())));
    }
}
