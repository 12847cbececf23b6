package io.hopcount.analytics.kafka;

import java.time.Duration;
import org.apache.kafka.clients.admin.Admin;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;

/** A named thread that starts its work afresh whenever it fails, until the application stops. */
public abstract class KafkaWorker implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(KafkaWorker.class);
    private static final Duration RETRY_DELAY = Duration.ofSeconds(1);
    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(15);
    private static final Duration WARNING_INTERVAL = Duration.ofMinutes(1);

    protected final String name;
    protected final KafkaClients clients;
    private volatile @Nullable Thread thread;

    protected KafkaWorker(String name, KafkaClients clients) {
        this.name = name;
        this.clients = clients;
    }

    /** Runs until it fails or is interrupted. */
    protected abstract void work(Admin admin) throws Exception;

    @Override
    public void start() {
        Thread started = new Thread(this::keepWorking, name);
        started.setDaemon(true);
        thread = started;
        started.start();
    }

    @Override
    public void stop() {
        Thread stopping = thread;
        thread = null;
        if (stopping != null) {
            stopping.interrupt();
            try {
                stopping.join(STOP_TIMEOUT.toMillis());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    @Override
    public boolean isRunning() {
        return thread != null;
    }

    private void keepWorking() {
        long nextWarning = System.nanoTime();
        while (Thread.currentThread().equals(thread)) {
            try {
                workOnce();
            } catch (Exception | OutOfMemoryError e) {
                if (!isRunning()) {
                    return;
                }
                if (System.nanoTime() - nextWarning >= 0) {
                    log.warn("{} failed, and keeps trying", name, e);
                    nextWarning = System.nanoTime() + WARNING_INTERVAL.toNanos();
                }
            }
            try {
                Thread.sleep(RETRY_DELAY.toMillis());
            } catch (InterruptedException e) {
                return;
            }
        }
    }

    private void workOnce() throws Exception {
        Admin admin = clients.admin(name);
        try {
            work(admin);
        } finally {
            admin.close(Duration.ZERO);
        }
    }
}
