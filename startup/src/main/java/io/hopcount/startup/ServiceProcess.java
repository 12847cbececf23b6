package io.hopcount.startup;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.Banner;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Runs one service as a process of its own. Postgres is the only server that it needs in order to start. */
public final class ServiceProcess {

    private static final Logger log = LoggerFactory.getLogger(ServiceProcess.class);
    private static final Duration RETRY = Duration.ofMillis(500);
    private static final int TRIES_BETWEEN_WARNINGS = 120;

    /** Unreachable, cut off, out of room or connections, stopping or starting. A wrong password or database ends the start. */
    private static final Set<String> WORTH_WAITING_FOR =
            Set.of("08001", "08003", "08006", "53100", "53300", "57P01", "57P02", "57P03");

    private ServiceProcess() {}

    /** @param defaults the names of the properties files with the service's defaults, with commas */
    public static ConfigurableApplicationContext run(Class<?> service, String defaults, String[] args) {
        while (true) {
            try {
                return start(service, defaults, args);
            } catch (RuntimeException failure) {
                if (!isOutage(failure)) {
                    throw failure;
                }
                log.warn("Postgres went away during the start, which begins again");
                LockSupport.parkNanos(RETRY.toNanos());
            }
        }
    }

    private static boolean isOutage(Throwable failure) {
        return Stream.iterate(failure, cause -> cause != null, Throwable::getCause)
                .anyMatch(cause -> cause instanceof SQLTransientConnectionException
                        || (cause instanceof SQLException sql
                                && WORTH_WAITING_FOR.contains(String.valueOf(sql.getSQLState()))));
    }

    private static ConfigurableApplicationContext start(Class<?> service, String defaults, String[] args) {
        // An initializer runs before Spring's shutdown hook knows the context, so SIGTERM ends the wait at once.
        return new SpringApplicationBuilder(service)
                .bannerMode(Banner.Mode.OFF)
                .properties("spring.config.name=" + defaults + ",service,application")
                .initializers(context -> awaitPostgres(database(context.getEnvironment())))
                .run(args);
    }

    private static DataSource database(Environment settings) {
        String url = settings.getProperty("spring.datasource.url");
        if (url == null) {
            throw new IllegalStateException("Set SPRING_DATASOURCE_URL to the JDBC address of Postgres.");
        }
        var database = new DriverManagerDataSource(url);
        database.setUsername(settings.getProperty("spring.datasource.username"));
        database.setPassword(settings.getProperty("spring.datasource.password"));
        return database;
    }

    private static void awaitPostgres(DataSource database) {
        for (int tries = 0; ; tries++) {
            try (Connection connection = database.getConnection()) {
                log.info("Reached Postgres as {}", connection.getMetaData().getUserName());
                return;
            } catch (SQLException e) {
                if (!isOutage(e)) {
                    throw new IllegalStateException("Postgres refuses this service: " + e.getMessage(), e);
                }
                if (tries % TRIES_BETWEEN_WARNINGS == 0) {
                    log.warn("Waiting for Postgres: {}", e.getMessage());
                }
            }
            LockSupport.parkNanos(RETRY.toNanos());
        }
    }
}
