package io.hopcount.query.background;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Repeats one step on a thread of its own, so that a server that hangs stalls only the work that needs it. A failed
 * step is tried again after the pause; a run of failures is logged once.
 */
public final class Loop {
    private static final Logger log = LoggerFactory.getLogger(Loop.class);
    private static final Duration LEAST_PAUSE_AFTER_FAILURE = Duration.ofMillis(500);

    public interface Step {
        void run() throws Exception;
    }

    private final Thread thread;
    private final Duration pause;
    private final Step step;
    private final CountDownLatch stopRequested = new CountDownLatch(1);
    private boolean failing;

    public Loop(String name, Duration pause, Step step) {
        this.pause = pause;
        this.step = step;
        this.thread = new Thread(this::repeat, name);
        thread.setDaemon(true);
    }

    public void start() {
        thread.start();
    }

    public boolean isRunning() {
        return thread.isAlive() && stopRequested.getCount() > 0;
    }

    /** Lets the current step finish within {@code patience}, and interrupts it otherwise. */
    public void stop(Duration patience) {
        stopRequested.countDown();
        try {
            thread.join(Math.max(1, patience.toMillis()));
            thread.interrupt();
            thread.join(LEAST_PAUSE_AFTER_FAILURE.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void repeat() {
        try {
            long waitMillis = 0;
            while (!stopRequested.await(waitMillis, TimeUnit.MILLISECONDS)) {
                attempt();
                waitMillis = Math.max(pause.toMillis(), failing ? LEAST_PAUSE_AFTER_FAILURE.toMillis() : 0);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void attempt() throws InterruptedException {
        try {
            step.run();
            if (failing) {
                log.info("{} works again", thread.getName());
            }
            failing = false;
        } catch (InterruptedException e) {
            throw e;
        } catch (Exception e) {
            if (!failing && stopRequested.getCount() > 0) {
                log.warn("{} failed and will keep trying", thread.getName(), e);
            }
            failing = true;
        }
    }
}
