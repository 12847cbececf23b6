package io.hopcount.command.outbox;

import io.hopcount.background.Loop;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Samples the outbox in the background, so that a scrape never waits for Postgres. Without a recent sample it is NaN. */
@Component
@DependsOnDatabaseInitialization
class OutboxMeters extends Loop {
    private static final Duration INTERVAL = Duration.ofSeconds(2);
    private static final Duration GOOD_FOR = Duration.ofSeconds(15);

    private record Sample(long writes, double ageSeconds, long takenAt) {}

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private volatile @Nullable Sample latest;

    OutboxMeters(JdbcClient jdbc, TransactionTemplate transactions, MeterRegistry meters) {
        super("outbox-meters");
        this.jdbc = jdbc;
        this.transactions = transactions;
        meters.gauge("hopcount.outbox.size", this, self -> self.read(Sample::writes));
        meters.gauge("hopcount.outbox.age.seconds", this, self -> self.read(Sample::ageSeconds));
    }

    /** The span of the ids stands in for a count, which would read the whole of a long backlog. */
    @Override
    protected Duration step() {
        latest = transactions.execute(transaction -> {
            // The table is usually empty when it is analysed.
            jdbc.sql("set local enable_seqscan = off; set local jit = off").update();
            return jdbc.sql("""
                            select (select max(id) from command.outbox) - id + 1, extract(epoch from now() - queued_at)
                            from command.outbox order by id limit 1""")
                    .query((row, n) -> new Sample(row.getLong(1), Math.max(0, row.getDouble(2)), System.nanoTime()))
                    .optional()
                    .orElseGet(() -> new Sample(0, 0, System.nanoTime()));
        });
        return INTERVAL;
    }

    private double read(ToDoubleFunction<Sample> value) {
        Sample sample = latest;
        return sample == null || System.nanoTime() - sample.takenAt() > GOOD_FOR.toNanos()
                ? Double.NaN
                : value.applyAsDouble(sample);
    }
}
