package io.hopcount.query.redirect;

import io.hopcount.query.page.Page;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.dao.DataAccessException;

/** Threads for answers that block. When they cannot keep up, or Postgres is away, the visitor gets 503. */
final class Workers implements AutoCloseable {
    /** Past this the visitor has probably left, and must not use up a click. */
    private static final long MAX_WAIT_NANOS = Duration.ofSeconds(10).toNanos();

    private static final Answer UNAVAILABLE = new Answer.Show(Page.UNAVAILABLE);

    private final ThreadPoolExecutor threads;

    Workers(String name, int count, int maxWaiting) {
        threads = new ThreadPoolExecutor(
                count,
                count,
                1,
                TimeUnit.MINUTES,
                new ArrayBlockingQueue<>(maxWaiting),
                new DefaultThreadFactory(name, true));
        threads.allowCoreThreadTimeOut(true);
    }

    CompletableFuture<Answer> answer(Supplier<Answer> work) {
        long queuedAt = System.nanoTime();
        try {
            return CompletableFuture.supplyAsync(
                    () -> System.nanoTime() - queuedAt > MAX_WAIT_NANOS ? UNAVAILABLE : attempt(work), threads);
        } catch (RejectedExecutionException full) {
            return UNAVAILABLE.now();
        }
    }

    private static Answer attempt(Supplier<Answer> work) {
        try {
            return work.get();
        } catch (DataAccessException postgresAway) {
            return UNAVAILABLE;
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
