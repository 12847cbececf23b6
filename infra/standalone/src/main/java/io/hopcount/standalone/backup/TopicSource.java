package io.hopcount.standalone.backup;

import io.hopcount.analytics.counting.CountingTopology;
import io.hopcount.standalone.host.CannotRun;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** Reads committed records, each partition from where it last stopped, and looks at where Streams stands. */
final class TopicSource implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(10);

    /** Longer than the broker takes to abort a transaction that a crash left open. */
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    interface Receiver {
        void accept(ConsumerRecord<byte[], byte[]> record) throws IOException;
    }

    private final Consumer<byte[], byte[]> reader;
    private final Consumer<byte[], byte[]> group;
    private final Set<TopicPartition> partitions;
    private final Map<TopicPartition, Long> next;

    TopicSource(Broker broker, Set<TopicPartition> partitions) throws ExecutionException, InterruptedException {
        this.partitions = partitions;
        next = new HashMap<>(broker.offsets(partitions, OffsetSpec.earliest()));
        reader = consumer(
                broker,
                Map.of(
                        ConsumerConfig.ISOLATION_LEVEL_CONFIG,
                        "read_committed",
                        ConsumerConfig.AUTO_OFFSET_RESET_CONFIG,
                        "earliest",
                        ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG,
                        (int) POLL.toMillis(),
                        ConsumerConfig.FETCH_MAX_BYTES_CONFIG,
                        8 << 20));
        reader.assign(partitions);
        reader.pause(partitions);
        group = consumer(
                broker,
                Map.of(
                        ConsumerConfig.GROUP_ID_CONFIG,
                        CountingTopology.APPLICATION_ID,
                        ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG,
                        false));
    }

    private static Consumer<byte[], byte[]> consumer(Broker broker, Map<String, Object> settings) {
        return new KafkaConsumer<>(
                broker.clientSettings(settings), new ByteArrayDeserializer(), new ByteArrayDeserializer());
    }

    /** A consumer waits for a commit that is under way, where the admin client would leave its partitions out. */
    Set<Manifest.Committed> counted() {
        Set<Manifest.Committed> counted = new HashSet<>();
        group.committed(partitions, PATIENCE).forEach((where, offset) -> {
            if (offset != null) {
                counted.add(
                        new Manifest.Committed(where.topic(), where.partition(), offset.offset(), offset.metadata()));
            }
        });
        return counted;
    }

    /** Whether no transaction with a record before this offset is still open. */
    boolean isDecided(TopicPartition partition, long end) {
        return reader.endOffsets(List.of(partition)).getOrDefault(partition, 0L) >= end;
    }

    void skipTo(TopicPartition partition, long offset) {
        next.merge(partition, offset, Math::max);
    }

    /** No fewer than the records that are left before these ends. */
    long distanceTo(Map<TopicPartition, Long> ends) {
        return ends.entrySet().stream()
                .mapToLong(end -> Math.max(0, end.getValue() - nextOf(end.getKey())))
                .sum();
    }

    /**
     * Returns once every transaction with a record before these ends has been committed or aborted. All partitions are
     * read together, so that a short stretch of each costs one round trip in all.
     */
    void read(Map<TopicPartition, Long> ends, Receiver receiver) throws IOException {
        Map<TopicPartition, Long> behind = new HashMap<>(ends);
        behind.entrySet().removeIf(end -> nextOf(end.getKey()) >= end.getValue());
        behind.keySet().forEach(partition -> reader.seek(partition, nextOf(partition)));
        reader.resume(behind.keySet());
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!behind.isEmpty()) {
            for (var record : reader.poll(POLL)) {
                if (record.offset() < behind.getOrDefault(new TopicPartition(record.topic(), record.partition()), 0L)) {
                    receiver.accept(record);
                }
            }
            for (var end : Map.copyOf(behind).entrySet()) {
                TopicPartition partition = end.getKey();
                long reached = Math.min(reader.position(partition), end.getValue());
                if (reached > nextOf(partition)) {
                    deadline = Instant.now().plus(PATIENCE);
                } else if (reached < nextOf(partition) || Instant.now().isAfter(deadline)) {
                    throw new CannotRun("Kafka stopped giving the records of " + partition + "; try again.");
                }
                next.put(partition, reached);
                if (reached == end.getValue()) {
                    reader.pause(List.of(partition));
                    behind.remove(partition);
                }
            }
        }
    }

    private long nextOf(TopicPartition partition) {
        return next.getOrDefault(partition, 0L);
    }

    @Override
    public void close() {
        reader.close(CloseOptions.timeout(Duration.ZERO));
        group.close(CloseOptions.timeout(Duration.ZERO));
    }
}
