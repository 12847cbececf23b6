package io.hopcount.query.lookup;

import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Remembers that a server just failed, so that visitors do not each wait to find that out. */
final class Outage {
    private static final Logger log = LoggerFactory.getLogger(Outage.class);
    private static final long RETRY_NANOS = Duration.ofMillis(500).toNanos();

    private static final long REMEMBERED_NANOS = Duration.ofSeconds(8).toNanos();

    private final String server;
    private volatile boolean ongoing;
    private volatile long failedAt;

    Outage(String server) {
        this.server = server;
    }

    /** The last attempt failed, and not so long ago that the server may have come back unnoticed. */
    boolean isOngoing() {
        return ongoing && System.nanoTime() - failedAt < REMEMBERED_NANOS;
    }

    boolean isTooSoonToRetry() {
        return ongoing && System.nanoTime() - failedAt < RETRY_NANOS;
    }

    void failed(RuntimeException cause) {
        if (!ongoing) {
            log.warn("{} does not answer; redirects go on without it: {}", server, cause.toString());
        }
        failedAt = System.nanoTime();
        ongoing = true;
    }

    void answered() {
        if (ongoing) {
            log.info("{} answers again", server);
            ongoing = false;
        }
    }
}
