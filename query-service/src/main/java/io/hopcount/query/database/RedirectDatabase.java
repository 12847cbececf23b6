package io.hopcount.query.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.SQLException;
import java.time.Duration;
import javax.sql.DataSource;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Connections to the Postgres primary for visitors alone. Slow reports and exports cannot use them up, and they give up
 * quickly, because a visitor is waiting.
 */
@Component
@DependsOnDatabaseInitialization
public class RedirectDatabase implements AutoCloseable {
    private static final int MAX_CONNECTIONS = 4;
    private static final Duration CONNECTION_WAIT = Duration.ofSeconds(2);
    private static final Duration ANSWER_WAIT = Duration.ofSeconds(5);

    private final HikariDataSource pool;
    private final JdbcClient jdbc;

    RedirectDatabase(DataSource main) throws SQLException {
        HikariDataSource template = main.unwrap(HikariDataSource.class);
        HikariConfig config = new HikariConfig();
        config.setPoolName("redirects");
        config.setJdbcUrl(template.getJdbcUrl());
        config.setUsername(template.getUsername());
        config.setPassword(template.getPassword());
        config.setDataSourceProperties(template.getDataSourceProperties());
        config.addDataSourceProperty("socketTimeout", Long.toString(ANSWER_WAIT.toSeconds()));
        config.setMinimumIdle(2);
        config.setMaximumPoolSize(MAX_CONNECTIONS);
        config.setConnectionTimeout(CONNECTION_WAIT.toMillis());
        config.setValidationTimeout(CONNECTION_WAIT.toMillis() / 2);
        config.setInitializationFailTimeout(-1);
        pool = new HikariDataSource(config);
        jdbc = JdbcClient.create(pool);
    }

    public JdbcClient jdbc() {
        return jdbc;
    }

    @Override
    public void close() {
        pool.close();
    }
}
