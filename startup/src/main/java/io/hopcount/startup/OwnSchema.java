package io.hopcount.startup;

import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/** The one Postgres schema that a service owns. Its migrations are under {@code db/<name>} on the class path. */
public final class OwnSchema {

    private OwnSchema() {}

    public static FluentConfiguration migrations(String name, DataSource database) {
        return Flyway.configure()
                .dataSource(withoutTimeout(database))
                .schemas(name)
                .locations("classpath:db/" + name);
    }

    /** A migration of a large table takes as long as it takes. The pool puts its time-out back afterwards. */
    private static DataSource withoutTimeout(DataSource database) {
        return new DelegatingDataSource(database) {
            @Override
            public Connection getConnection() throws SQLException {
                Connection connection = super.getConnection();
                connection.setNetworkTimeout(Runnable::run, 0);
                return connection;
            }
        };
    }
}
