package io.hopcount.standalone;

import io.hopcount.analytics.counting.CountingStreams;
import io.hopcount.background.Loop;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;

/**
 * In one process, counting and redirects compete for the same processors. So during a rush counting waits, until the
 * rush is over or the statistics are {@link #MAX_LAG} behind. Clicks reach the journal and Kafka as promptly as ever.
 */
class VisitorsFirst extends Loop {
    private static final Duration SAMPLE = Duration.ofMillis(250);
    private static final Duration MAX_LAG = Duration.ofSeconds(30);
    /** The share of its time that the listener is busy in a rush. */
    private static final double RUSH = 0.5;

    private final MeterRegistry meters;
    private final CountingStreams counting;
    private long sampledAt = System.nanoTime();
    private double busySeconds;

    VisitorsFirst(MeterRegistry meters, CountingStreams counting) {
        super("visitors-first");
        this.meters = meters;
        this.counting = counting;
    }

    static boolean countingWaits(double busyShare, double lagSeconds) {
        return busyShare > RUSH && lagSeconds < (double) MAX_LAG.toSeconds();
    }

    @Override
    protected Duration step() {
        long now = System.nanoTime();
        double busy =
                meters.get("hopcount.redirect.busy.seconds").functionCounter().count();
        double busyShare = (busy - busySeconds) * 1e9 / (double) (now - sampledAt);
        counting.setPaused(countingWaits(
                busyShare, meters.get("hopcount.counting.lag.seconds").gauge().value()));
        sampledAt = now;
        busySeconds = busy;
        return SAMPLE;
    }
}
