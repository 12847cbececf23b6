package io.hopcount.analytics.kafka;

import io.hopcount.schemas.topic.Topics;
import io.micrometer.core.instrument.MeterRegistry;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Counts records that cannot be read, and wraps them for the dead-letter topic. */
@Component
public class DeadLetters {
    /** A record too large to be sent on would stop counting for good. */
    private static final int MAX_PART_BYTES = 256 << 10;

    private final MeterRegistry meters;

    public DeadLetters(MeterRegistry meters) {
        this.meters = meters;
        meters.counter("hopcount.dead.letters", "topic", Topics.CLICKS);
    }

    @SuppressWarnings("ArrayRecordComponent")
    public record Letter(byte @Nullable [] key, byte @Nullable [] value, Headers headers) {}

    public Letter wrap(
            String topic, int partition, long offset, byte @Nullable [] key, byte @Nullable [] value, Exception cause) {
        meters.counter("hopcount.dead.letters", "topic", topic).increment();
        Headers headers = new RecordHeaders()
                .add("source", (topic + "/" + partition + "/" + offset).getBytes(StandardCharsets.UTF_8))
                .add("cause", cut(String.valueOf(cause.getMessage()).getBytes(StandardCharsets.UTF_8)));
        return new Letter(cut(key), cut(value), headers);
    }

    private static byte @Nullable [] cut(byte @Nullable [] bytes) {
        return bytes == null || bytes.length <= MAX_PART_BYTES ? bytes : Arrays.copyOf(bytes, MAX_PART_BYTES);
    }
}
