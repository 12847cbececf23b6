package io.hopcount.query.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.SQLException;
import java.time.Duration;
import javax.sql.DataSource;

final class Pools {
    private Pools() {}

    /** Settings for another pool with the main one's login, which starts even while its server is down. */
    static HikariConfig like(DataSource main, String name, Duration connectionWait, Duration answerWait)
            throws SQLException {
        HikariDataSource template = main.unwrap(HikariDataSource.class);
        HikariConfig config = new HikariConfig();
        config.setPoolName(name);
        config.setJdbcUrl(template.getJdbcUrl());
        config.setUsername(template.getUsername());
        config.setPassword(template.getPassword());
        config.setDataSourceProperties(template.getDataSourceProperties());
        config.addDataSourceProperty("socketTimeout", Long.toString(answerWait.toSeconds()));
        config.setMinimumIdle(2);
        config.setConnectionTimeout(connectionWait.toMillis());
        config.setValidationTimeout(connectionWait.toMillis() / 2);
        config.setInitializationFailTimeout(-1);
        return config;
    }
}
