package io.hopcount.query.shipping;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.util.unit.DataSize;

/** @param clickPartitions used only when the topic is created */
@ConfigurationProperties("hopcount")
record ClickTopicSettings(
        @DefaultValue("6") int clickPartitions,
        @DefaultValue("400d") @DurationUnit(ChronoUnit.DAYS) Duration clickRetention,
        @DefaultValue("10GB") DataSize clickRetentionSize) {

    ClickTopicSettings {
        if (clickPartitions < 1) {
            throw new IllegalArgumentException("HOPCOUNT_CLICK_PARTITIONS must be at least 1.");
        }
        // Counting reads the topic too, so a retention that is too short would lose clicks before they are counted.
        if (clickRetention.toDays() < 1) {
            throw new IllegalArgumentException("HOPCOUNT_CLICK_RETENTION must be at least 1d.");
        }
        if (clickRetentionSize.toMegabytes() < 100) {
            throw new IllegalArgumentException("HOPCOUNT_CLICK_RETENTION_SIZE must be at least 100MB.");
        }
    }
}
