package io.hopcount.query.stats.sql;

import io.hopcount.problems.ApiProblem;
import io.hopcount.query.database.ReadReplica;
import java.sql.Connection;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** Runs all queries of one answer on one snapshot, so that its numbers agree while counting goes on. */
@Component
public class Snapshots {
    /** Fewer than the pool has connections, so that statistics cannot starve the rest of the API. */
    private static final int MAX_AT_ONCE = 6;

    private static final Duration MAX_WAIT = Duration.ofSeconds(10);

    private final JdbcTemplate jdbc;
    private final ReadReplica replica;
    private final TransactionTemplate transactions;
    private final Semaphore turns = new Semaphore(MAX_AT_ONCE, true);

    Snapshots(JdbcTemplate jdbc, ReadReplica replica, PlatformTransactionManager manager) {
        this.replica = replica;
        this.jdbc = jdbc;
        transactions = new TransactionTemplate(manager);
        transactions.setReadOnly(true);
        transactions.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
    }

    /** For work that can be repeated, and so may go to the replica. */
    public <T> T read(Duration statementTimeout, Supplier<T> work) {
        return inTurn(() -> replica.read(() -> onOneSnapshot(statementTimeout, work)));
    }

    /** For work that sends as it reads. It stays on the primary, since a replica may cancel it half way. */
    public <T> T stream(Duration statementTimeout, Supplier<T> work) {
        return inTurn(() -> onOneSnapshot(statementTimeout, () -> {
            // Its first row can take longer than the pool waits for an answer.
            jdbc.execute((Connection connection) -> {
                connection.setNetworkTimeout(
                        Runnable::run, (int) statementTimeout.plus(MAX_WAIT).toMillis());
                return true;
            });
            return work.get();
        }));
    }

    @SuppressWarnings("NullAway") // The template returns what the work does.
    private <T> T onOneSnapshot(Duration statementTimeout, Supplier<T> work) {
        return transactions.execute(status -> {
            // The best plan for a link with ten clicks is the worst for one with a million.
            jdbc.execute("set local plan_cache_mode = force_custom_plan; set local jit = off;"
                    + " set local statement_timeout = " + statementTimeout.toMillis());
            return work.get();
        });
    }

    private <T> T inTurn(Supplier<T> work) {
        awaitTurn();
        try {
            return work.get();
        } finally {
            turns.release();
        }
    }

    private void awaitTurn() {
        try {
            if (turns.tryAcquire(MAX_WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw ApiProblem.unavailable("Too many statistics are being worked out at once. Try again shortly.");
    }
}
