package io.hopcount.command.imports;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Takes steps while there are any. Every node has one, and each finds the imports that another has left. */
@Component
class ImportWorker implements SmartLifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(ImportWorker.class);
    private static final long IDLE_MILLIS = 2_000;
    private static final long HELD_BACK_MILLIS = 40;
    private static final long STOP_MILLIS = 5_000;

    private final ImportSteps steps;
    private final BlockingQueue<Boolean> wakeUp = new ArrayBlockingQueue<>(1);
    private volatile @Nullable Thread thread;

    ImportWorker(ImportSteps steps) {
        this.steps = steps;
    }

    void wake() {
        wakeUp.offer(true);
    }

    private void work() {
        boolean failing = false;
        while (Thread.currentThread().equals(thread)) {
            long pause = IDLE_MILLIS;
            try {
                pause = switch (steps.next()) {
                    case TAKEN -> 0;
                    case HELD_BACK -> HELD_BACK_MILLIS;
                    case NOTHING_TO_DO -> IDLE_MILLIS;
                };
                failing = false;
            } catch (RuntimeException e) {
                if (!failing) {
                    LOG.warn("Imports cannot go on just now, and will be tried again.", e);
                }
                failing = true;
            }
            try {
                wakeUp.poll(pause, TimeUnit.MILLISECONDS);
            } catch (InterruptedException stopping) {
                return;
            }
        }
    }

    @Override
    public void start() {
        var started = new Thread(this::work, "imports");
        started.setDaemon(true);
        thread = started;
        started.start();
    }

    @Override
    public void stop() {
        Thread stopping = thread;
        thread = null;
        wake();
        try {
            if (stopping != null) {
                stopping.join(STOP_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return thread != null;
    }
}
