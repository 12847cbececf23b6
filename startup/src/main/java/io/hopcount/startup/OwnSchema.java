package io.hopcount.startup;

import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;

/** The one Postgres schema that a service owns. Its migrations are under {@code db/<name>} on the class path. */
public final class OwnSchema {

    private OwnSchema() {}

    public static FluentConfiguration migrations(String name, DataSource database) {
        return Flyway.configure().dataSource(database).schemas(name).locations("classpath:db/" + name);
    }
}
