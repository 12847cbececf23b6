package io.hopcount.command.imports;

import io.hopcount.command.domain.Domains;
import io.hopcount.command.input.Commands;
import io.hopcount.command.store.LinkStore;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * A step imports one chunk in one transaction, so a crash at any moment neither loses nor repeats a row. Steps may
 * overlap: each prepares its chunk at once, and writes it only after those before it, so the file's order still decides.
 */
@Component
class ImportSteps {
    /** An edit's event waits behind whatever the outbox holds. */
    private static final int MAX_OUTBOX_RECORDS = 1_500;

    private final JdbcClient jdbc;
    private final TransactionTemplate transaction;
    private final Jobs jobs;
    private final Reports reports;
    private final DryRunClaims dryRunClaims;
    private final LinkStore store;
    private final Commands commands;
    private final Domains domains;

    enum Step {
        TAKEN,
        HELD_BACK,
        NOTHING_TO_DO
    }

    ImportSteps(
            JdbcClient jdbc,
            TransactionTemplate transaction,
            Jobs jobs,
            Reports reports,
            DryRunClaims dryRunClaims,
            LinkStore store,
            Commands commands,
            Domains domains) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        this.jobs = jobs;
        this.reports = reports;
        this.dryRunClaims = dryRunClaims;
        this.store = store;
        this.commands = commands;
        this.domains = domains;
    }

    Step next() {
        var claimed = new AtomicReference<Job>();
        try {
            return transaction.execute(status -> {
                // A plan that was cached while a table was small would go on scanning it all as it grows.
                jdbc.sql("set local enable_seqscan = off; set local jit = off").update();
                boolean outboxIsLong = outboxIsLong();
                Optional<Job> job = jobs.next(outboxIsLong);
                Optional<Jobs.Chunk> chunk = job.flatMap(jobs::takeChunk);
                if (chunk.isEmpty()) {
                    return outboxIsLong && jobs.next(false).isPresent() ? Step.HELD_BACK : Step.NOTHING_TO_DO;
                }
                claimed.set(job.orElseThrow());
                importChunk(job.orElseThrow(), chunk.get());
                return Step.TAKEN;
            });
        } catch (Jobs.OutOfTurn putBack) {
            Optional.ofNullable(claimed.get()).map(Job::id).ifPresent(jobs::discardRowsIfFinished);
            return Step.HELD_BACK;
        } catch (RuntimeException e) {
            Optional.ofNullable(claimed.get()).ifPresent(jobs::countFailedAttempt);
            throw e;
        }
    }

    private boolean outboxIsLong() {
        return jdbc.sql("select coalesce(sum(records), 0) >= :most"
                        + " from (select records from command.outbox order by id limit :most) as oldest")
                .param("most", MAX_OUTBOX_RECORDS)
                .query(Boolean.class)
                .single();
    }

    private void importChunk(Job job, Jobs.Chunk chunk) {
        var run = new ChunkRun(job, store, dryRunClaims, domains.urls(), () -> jobs.awaitTurn(job, chunk));
        List<RowResult> results = run.run(chunk.rows(), new Candidates(job, commands, domains));
        reports.add(job, results, run.preview());
        jobs.advance(job, results);
    }
}
