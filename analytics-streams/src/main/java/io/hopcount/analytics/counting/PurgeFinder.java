package io.hopcount.analytics.counting;

import io.hopcount.analytics.kafka.DeadLetters;
import io.hopcount.schemas.Json;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import org.apache.kafka.streams.processor.api.ContextualProcessor;
import org.apache.kafka.streams.processor.api.Record;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;

/** Passes on the key of each {@code purged} event. */
final class PurgeFinder extends ContextualProcessor<byte[], byte[], byte[], byte[]> {
    static final String REJECTS = "malformed-link-events";

    /** Stops reading at the type, which comes early in a record. */
    private static final ObjectReader EVENT_TYPE = Json.MAPPER
            .readerFor(String.class)
            .at("/event/type")
            .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private final DeadLetters deadLetters;

    PurgeFinder(DeadLetters deadLetters) {
        this.deadLetters = deadLetters;
    }

    @Override
    public void process(Record<byte[], byte[]> record) {
        try {
            if (record.value() == null || !isPurge(record.value())) {
                return;
            }
            linkId(record);
        } catch (JacksonException | IllegalArgumentException e) {
            context().forward(CountingTopology.deadLetter(deadLetters, context(), record, e), REJECTS);
            return;
        }
        context().forward(record.withValue(new byte[0]), CountingTopology.PURGES);
    }

    private static boolean isPurge(byte[] json) {
        return "purged".equals(EVENT_TYPE.readValue(json));
    }

    static UUID linkId(Record<byte[], byte[]> record) {
        if (record.key() == null) {
            throw new IllegalArgumentException("The key must be a link's id");
        }
        return UUID.fromString(new String(record.key(), StandardCharsets.UTF_8));
    }
}
