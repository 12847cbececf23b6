package io.hopcount.analytics.kafka;

import io.hopcount.background.Loop;
import java.time.Duration;
import org.apache.kafka.clients.admin.Admin;

/** A loop whose one step is all of its work, begun afresh with new clients whenever it fails. */
public abstract class KafkaWorker extends Loop {
    private static final Duration BEFORE_BEGINNING_AGAIN = Duration.ofSeconds(1);

    protected final KafkaClients clients;

    protected KafkaWorker(String name, KafkaClients clients) {
        super(name);
        this.clients = clients;
    }

    /** Runs until it fails or is interrupted. */
    protected abstract void work(Admin admin) throws Exception;

    @Override
    protected final Duration step() throws Exception {
        Admin admin = clients.admin(name);
        try {
            work(admin);
        } finally {
            admin.close(Duration.ZERO);
        }
        return BEFORE_BEGINNING_AGAIN;
    }
}
