package io.hopcount.standalone.backup;

import io.hopcount.analytics.counting.CountingTopology;
import io.hopcount.schemas.topic.Topics;
import io.hopcount.standalone.host.CannotRun;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;

/** Makes a backup's topics anew, with each record in its old partition and order, under its old timestamp. */
final class TopicLoader {
    private static final int BATCH_BYTES = 256 << 10;
    private static final int MAX_RECORD_BYTES = 16 << 20;

    private final Broker broker;
    private final Archive archive;
    private final Map<TopicPartition, Renumbering> partitions = new HashMap<>();
    private final Map<String, String> ids = new HashMap<>();

    TopicLoader(Broker broker, Archive archive) {
        this.broker = broker;
        this.archive = archive;
    }

    void create() throws ExecutionException, InterruptedException {
        for (Manifest.Topic topic : archive.manifest().topics()) {
            NewTopic anew = Topics.topic(topic.name(), topic.partitions(), topic.configs());
            ids.put(
                    topic.name(),
                    broker.admin
                            .createTopics(List.of(anew))
                            .topicId(topic.name())
                            .get()
                            .toString());
        }
    }

    String newId(String topic) {
        return Objects.requireNonNull(ids.get(topic));
    }

    Renumbering of(TopicPartition partition) {
        return partitions.computeIfAbsent(partition, first -> new Renumbering());
    }

    /** Also sets Streams' offsets, so that it goes on with the first click that it had not counted. */
    void load() throws IOException, ExecutionException, InterruptedException {
        List<Manifest.Committed> counted = archive.manifest().counted();
        counted.forEach(position -> of(position.where()).follow(position.offset()));
        Map<String, Object> settings = broker.clientSettings(Map.of(
                ProducerConfig.COMPRESSION_TYPE_CONFIG,
                "lz4",
                ProducerConfig.BATCH_SIZE_CONFIG,
                BATCH_BYTES,
                ProducerConfig.LINGER_MS_CONFIG,
                100,
                ProducerConfig.MAX_REQUEST_SIZE_CONFIG,
                MAX_RECORD_BYTES,
                // A new partition may refuse the first batch and then take the second.
                ProducerConfig.MAX_IN_FLIGHT_REQUESTS_PER_CONNECTION,
                1));
        try (var producer = new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer())) {
            markTrimmedClicks(producer);
            send(Manifest.STATE, producer);
            send(Manifest.CLICKS, producer);
        }
        broker.offsets(partitions.keySet(), OffsetSpec.latest()).forEach((partition, end) -> {
            if (end != of(partition).end()) {
                throw new CannotRun(
                        "Something else wrote to " + partition + " during the restore; stop it, and restore again.");
            }
        });
        Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
        counted.forEach(position -> offsets.put(
                position.where(),
                new OffsetAndMetadata(of(position.where()).positionOf(position.offset()), position.metadata())));
        if (!offsets.isEmpty()) {
            broker.admin
                    .alterConsumerGroupOffsets(CountingTopology.APPLICATION_ID, offsets)
                    .all()
                    .get();
        }
    }

    /** An export knows that older clicks are gone from a partition that does not begin at 0. */
    private void markTrimmedClicks(Producer<byte[], byte[]> producer) throws ExecutionException, InterruptedException {
        for (Manifest.Topic topic : archive.manifest().topics()) {
            if (topic.name().equals(Topics.CLICKS)) {
                for (int number : topic.trimmed()) {
                    TopicPartition partition = new TopicPartition(topic.name(), number);
                    producer.send(new ProducerRecord<>(topic.name(), number, 0L, new byte[0], new byte[0]))
                            .get();
                    broker.admin
                            .deleteRecords(Map.of(partition, RecordsToDelete.beforeOffset(1)))
                            .all()
                            .get();
                    of(partition).add(-1);
                }
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback keeps the failure.
    private void send(String entry, Producer<byte[], byte[]> producer) throws IOException, ExecutionException {
        AtomicReference<@Nullable Exception> failure = new AtomicReference<>();
        try (DataInputStream in = new DataInputStream(archive.read(entry))) {
            StoredRecord record;
            while (failure.get() == null && (record = StoredRecord.read(in)) != null) {
                of(record.where()).add(record.offset());
                producer.send(record.copy(), (sent, refusal) -> failure.compareAndSet(null, refusal));
            }
        }
        producer.flush();
        if (failure.get() != null) {
            throw new ExecutionException(failure.get());
        }
    }
}
