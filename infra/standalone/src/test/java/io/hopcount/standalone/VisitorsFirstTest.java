package io.hopcount.standalone;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VisitorsFirstTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({"a rush, 0.9, 1, true", "ordinary load, 0.3, 1, false", "a rush that goes on, 0.9, 31, false"})
    void countingWaitsOnlyInARushAndNotForLong(String label, double busyShare, double lagSeconds, boolean waits) {
        assertThat(VisitorsFirst.countingWaits(busyShare, lagSeconds)).isEqualTo(waits);
    }
}
