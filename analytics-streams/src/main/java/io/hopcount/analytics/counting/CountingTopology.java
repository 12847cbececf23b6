package io.hopcount.analytics.counting;

import io.hopcount.analytics.increment.IncrementRecords;
import io.hopcount.analytics.kafka.DeadLetters;
import io.hopcount.schemas.click.CountingTopics;
import io.hopcount.schemas.topic.Topics;
import java.time.Duration;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.AutoOffsetReset;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.processor.TimestampExtractor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.processor.api.RecordMetadata;
import org.apache.kafka.streams.state.Stores;

/**
 * Keys and values are plain bytes throughout. Each sink node is named after its topic.
 *
 * <pre>
 * link-events -> PurgeFinder -> hopcount-purges -+
 *                                        clicks -+-> ClickCounter -> hopcount-increments, link-totals
 * </pre>
 */
public final class CountingTopology {
    public static final String APPLICATION_ID = "hopcount-counting";
    /** Partitioned like {@code clicks}, so that a purge reaches the task that counts its link. */
    static final String PURGES = "hopcount-purges";

    private CountingTopology() {}

    public static Topology build(DeadLetters deadLetters) {
        var in = Serdes.ByteArray().deserializer();
        var out = Serdes.ByteArray().serializer();
        TimestampExtractor time = (record, partitionTime) -> Math.max(0, record.timestamp());
        var days = Stores.windowStoreBuilder(
                        Stores.persistentWindowStore(LinkDays.STORE, LinkDays.RETENTION, Duration.ofDays(1), false),
                        Serdes.Bytes(),
                        Serdes.ByteArray())
                .withLoggingEnabled(CountingTopics.SMALL_SEGMENTS);
        var totals = Stores.keyValueStoreBuilder(
                        Stores.persistentKeyValueStore(LifetimeTotals.STORE), Serdes.Bytes(), Serdes.ByteArray())
                .withLoggingEnabled(CountingTopics.SMALL_SEGMENTS);
        return new Topology()
                .addSource(AutoOffsetReset.earliest(), "read-clicks", time, in, in, Topics.CLICKS, PURGES)
                .addProcessor("count", () -> new ClickCounter(deadLetters), "read-clicks")
                .addStateStore(days, "count")
                .addStateStore(totals, "count")
                .addStateStore(BeforeCommit.builder(), "count")
                .addSink(IncrementRecords.TOPIC, IncrementRecords.TOPIC, out, out, "count")
                .addSink(CountingTopics.LINK_TOTALS, CountingTopics.LINK_TOTALS, out, out, "count")
                .addSink(ClickCounter.REJECTS, CountingTopics.DEAD_LETTERS, out, out, "count")
                .addSource(AutoOffsetReset.earliest(), "read-link-events", time, in, in, Topics.LINK_EVENTS)
                .addProcessor("find-purges", () -> new PurgeFinder(deadLetters), "read-link-events")
                .addSink(PURGES, PURGES, out, out, "find-purges")
                .addSink(PurgeFinder.REJECTS, CountingTopics.DEAD_LETTERS, out, out, "find-purges");
    }

    static Record<byte[], byte[]> deadLetter(
            DeadLetters deadLetters,
            ProcessorContext<byte[], byte[]> context,
            Record<byte[], byte[]> record,
            Exception cause) {
        RecordMetadata source = context.recordMetadata().orElseThrow();
        var letter = deadLetters.wrap(
                source.topic(), source.partition(), source.offset(), record.key(), record.value(), cause);
        return new Record<>(letter.key(), letter.value(), context.currentSystemTimeMs(), letter.headers());
    }
}
