package io.hopcount.command.background;

import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** Repeats a step on a thread of its own while the service runs. A step that fails is tried again. */
public abstract class Loop implements SmartLifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(Loop.class);
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(2);
    private static final Duration STOP_WAIT = Duration.ofSeconds(2);

    private final String name;
    private final Semaphore wakeUps = new Semaphore(0);
    private volatile @Nullable ExecutorService threads;

    protected Loop(String name) {
        this.name = name;
    }

    /** Returns how long to rest before the next step. */
    protected abstract Duration step() throws InterruptedException;

    /** Runs on the loop's thread, after its last step. */
    protected void finish() {}

    /** Ends the present rest, or else the next. */
    public final void wake() {
        wakeUps.release();
    }

    /** Runs a task beside the loop, if one of the {@code places} is free, and wakes the loop when it is done. */
    protected final void fork(Semaphore places, Runnable task) throws InterruptedException {
        ExecutorService running = threads;
        if (running == null) {
            throw new InterruptedException();
        }
        places.acquire();
        running.execute(() -> {
            try {
                task.run();
            } catch (RuntimeException failure) {
                report(failure);
            } finally {
                places.release();
                wake();
            }
        });
    }

    @Override
    public final void start() {
        ExecutorService started = daemonThreads(name);
        threads = started;
        started.execute(() -> repeat(started));
    }

    @Override
    public final void stop() {
        ExecutorService stopping = threads;
        threads = null;
        if (stopping != null) {
            stopping.shutdownNow();
            try {
                stopping.awaitTermination(STOP_WAIT.toMillis(), TimeUnit.MILLISECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    @Override
    public final boolean isRunning() {
        return threads != null;
    }

    /** As many threads as there are tasks, and none when idle. */
    public static ExecutorService daemonThreads(String name) {
        var factory = new CustomizableThreadFactory(name + "-");
        factory.setDaemon(true);
        return Executors.newCachedThreadPool(factory);
    }

    private void repeat(ExecutorService own) {
        boolean failing = false;
        try {
            while (!own.isShutdown()) {
                Duration rest = AFTER_FAILURE;
                try {
                    rest = step();
                    failing = false;
                } catch (RuntimeException failure) {
                    if (!failing) {
                        report(failure);
                    }
                    failing = true;
                }
                if (wakeUps.tryAcquire(rest.toMillis(), TimeUnit.MILLISECONDS)) {
                    wakeUps.drainPermits();
                }
            }
        } catch (InterruptedException stopped) {
            LOG.debug("{} stops", name);
        } finally {
            // Kafka's clients refuse to close on an interrupted thread.
            Thread.interrupted();
            finish();
        }
    }

    private void report(RuntimeException failure) {
        if (isRunning()) {
            LOG.warn(
                    "{} will try again: {}",
                    name,
                    NestedExceptionUtils.getMostSpecificCause(failure).toString());
        }
    }
}
