package io.hopcount.query.shipping;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.query.journal.Position;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import org.junit.jupiter.api.Test;

class ShippedCountTest {
    @Test
    void aTransactionCountsOnceIfKafkaTurnsOutToHoldIt() {
        var meters = new SimpleMeterRegistry();
        var count = new ShippedCount(meters);

        count.committing(new Position(1, 100), 3);
        count.reached(new Position(1, 0));
        count.committing(new Position(1, 200), 5);
        count.reached(new Position(1, 200));
        count.reached(new Position(1, 200));

        assertThat(meters.counter("hopcount.clicks.shipped").count()).isEqualTo(5);
    }
}
