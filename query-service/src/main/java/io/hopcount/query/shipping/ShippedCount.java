package io.hopcount.query.shipping;

import io.hopcount.query.journal.Position;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import org.jspecify.annotations.Nullable;

/** Counts the clicks of each committed transaction, also of one whose answer was lost. For the shipper's thread. */
final class ShippedCount {
    private final Counter shipped;
    private @Nullable Position awaited;
    private int clicks;

    ShippedCount(MeterRegistry meters) {
        shipped = meters.counter("hopcount.clicks.shipped");
    }

    void committing(Position end, int clicks) {
        this.awaited = end;
        this.clicks = clicks;
    }

    /** Kafka holds the journal up to here. */
    void reached(Position position) {
        if (position.equals(awaited)) {
            shipped.increment(clicks);
        }
        awaited = null;
    }
}
