package io.hopcount.query.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.ConnectionHolder;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * Moves a read to the replica, if one is set and it has replayed all that the primary had committed when the read began.
 * So an answer is never older than the primary's, and a replica that is behind or down costs only a moment.
 */
@Component
public class ReadReplica implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(ReadReplica.class);
    private static final int MAX_CONNECTIONS = 10;
    private static final Duration CONNECTION_WAIT = Duration.ofSeconds(1);
    /** Longer than a statistic may take. */
    private static final Duration ANSWER_WAIT = Duration.ofSeconds(35);

    private static final Duration RECHECK = Duration.ofMillis(5);
    private static final Duration REST_WHEN_BEHIND = Duration.ofSeconds(1);
    private static final Duration REST_AFTER_FAILURE = Duration.ofSeconds(5);
    private static final String STATEMENT_TIMED_OUT = "57014";

    /** @param identity tells a replica of this database from one of another, whose log positions mean nothing here */
    private record Mark(String position, String identity) {}

    private final DataSource primary;
    private final JdbcClient jdbc;
    private final @Nullable HikariDataSource pool;
    private final Duration maxWait;
    private final Semaphore places = new Semaphore(MAX_CONNECTIONS);
    private final Counter onReplica;
    private final Counter onPrimary;
    private volatile long restUntil = System.nanoTime();
    private volatile boolean failing;

    ReadReplica(DataSource primary, ReplicaSettings settings, MeterRegistry meters) throws SQLException {
        this.primary = primary;
        this.jdbc = JdbcClient.create(primary);
        this.pool = settings.url().isEmpty() ? null : pool(primary, settings.url());
        this.maxWait = settings.maxWait();
        this.onReplica = meters.counter("hopcount.replica.reads", "server", "replica");
        this.onPrimary = meters.counter("hopcount.replica.reads", "server", "primary");
    }

    private static HikariDataSource pool(DataSource primary, String url) throws SQLException {
        HikariConfig config = Pools.like(primary, "replica", CONNECTION_WAIT, ANSWER_WAIT);
        config.setJdbcUrl(url);
        config.setMaximumPoolSize(MAX_CONNECTIONS);
        return new HikariDataSource(config);
    }

    /**
     * Within the work, all that uses the main data source on this thread reaches the chosen server. The work must have
     * no effect but its result: if the replica fails or cancels it, it runs again on the primary.
     */
    public <T> T read(Supplier<T> work) {
        if (pool == null || TransactionSynchronizationManager.hasResource(primary)) {
            return work.get();
        }
        if (System.nanoTime() - restUntil >= 0 && places.tryAcquire()) {
            try {
                Optional<T> answer = attempt(pool, work);
                if (answer.isPresent()) {
                    onReplica.increment();
                    return answer.get();
                }
            } finally {
                places.release();
            }
        }
        onPrimary.increment();
        return work.get();
    }

    private <T> Optional<T> attempt(DataSource replica, Supplier<T> work) {
        Mark mark = jdbc.sql("""
                        select pg_current_wal_flush_lsn()::text as position, id::text as identity
                        from query.cache_epoch""").query(Mark.class).single();
        try (Connection connection = replica.getConnection()) {
            if (!catchesUp(connection, mark)) {
                restUntil = System.nanoTime() + REST_WHEN_BEHIND.toNanos();
                return Optional.empty();
            }
            T answer = runOn(connection, work);
            failing = false;
            return Optional.of(answer);
        } catch (SQLException | DataAccessException | TransactionException failure) {
            Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
            if (failure instanceof DataAccessException tooSlow
                    && cause instanceof SQLException sql
                    && STATEMENT_TIMED_OUT.equals(sql.getSQLState())) {
                throw tooSlow;
            }
            if (!failing) {
                log.warn("The replica failed, so the primary answers instead: {}", cause.toString());
            }
            failing = true;
            restUntil = System.nanoTime() + REST_AFTER_FAILURE.toNanos();
            return Optional.empty();
        }
    }

    /** The pool resets the network timeout when the connection returns. */
    private boolean catchesUp(Connection connection, Mark mark) throws SQLException {
        connection.setNetworkTimeout(Runnable::run, (int) CONNECTION_WAIT.toMillis());
        var hasReplayed = JdbcClient.create(new SingleConnectionDataSource(connection, true))
                .sql("""
                        select pg_is_in_recovery() and pg_last_wal_replay_lsn() >= ?::pg_lsn
                               and exists (select from query.cache_epoch where id = ?::uuid)""")
                .params(mark.position(), mark.identity());
        long deadline = System.nanoTime() + maxWait.toNanos();
        while (!hasReplayed.query(Boolean.class).single()) {
            if (System.nanoTime() - deadline >= 0) {
                return false;
            }
            LockSupport.parkNanos(RECHECK.toNanos());
        }
        connection.setNetworkTimeout(Runnable::run, (int) ANSWER_WAIT.toMillis());
        return true;
    }

    /** Spring's templates and its transaction manager take the connection that is bound to the thread. */
    private <T> T runOn(Connection connection, Supplier<T> work) {
        TransactionSynchronizationManager.bindResource(primary, new ConnectionHolder(connection));
        try {
            return work.get();
        } finally {
            TransactionSynchronizationManager.unbindResourceIfPossible(primary);
        }
    }

    @Override
    public void close() {
        if (pool != null) {
            pool.close();
        }
    }
}
