package io.hopcount.command.outbox;

import io.hopcount.schemas.Json;
import io.hopcount.schemas.topic.Clients;
import io.hopcount.schemas.topic.Heartbeat;
import io.hopcount.schemas.topic.Topics;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.serialization.StringSerializer;

/** The relay's end of {@code link-events} and its heartbeat. After a failure, close it and open another. */
final class LinkTopic implements AutoCloseable {
    private static final int REQUEST_TIMEOUT_MILLIS = 5_000;
    private static final int GIVE_UP_MILLIS = 10_000;
    /** Each send ends with a flush, so this only keeps batches whole: a single broker syncs its disk for each. */
    private static final int LINGER_MILLIS = 200;

    private static final int BATCH_BYTES = 256 << 10;

    private final Producer<String, String> producer;
    private long nextOffset;

    LinkTopic(Map<String, Object> adminSettings, Map<String, Object> producerSettings)
            throws ExecutionException, InterruptedException {
        nextOffset = createTopics(new HashMap<>(adminSettings));
        Map<String, Object> settings = new HashMap<>(producerSettings);
        settings.putAll(Map.of(
                ProducerConfig.CLIENT_ID_CONFIG,
                "outbox-relay",
                ProducerConfig.ACKS_CONFIG,
                "all",
                ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG,
                true,
                ProducerConfig.COMPRESSION_TYPE_CONFIG,
                "lz4",
                ProducerConfig.BATCH_SIZE_CONFIG,
                BATCH_BYTES,
                ProducerConfig.LINGER_MS_CONFIG,
                LINGER_MILLIS,
                ProducerConfig.MAX_BLOCK_MS_CONFIG,
                REQUEST_TIMEOUT_MILLIS,
                ProducerConfig.REQUEST_TIMEOUT_MS_CONFIG,
                REQUEST_TIMEOUT_MILLIS,
                ProducerConfig.DELIVERY_TIMEOUT_MS_CONFIG,
                GIVE_UP_MILLIS));
        producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer());
    }

    /** Returns the end of the topic, which earlier relays have written. */
    private static long createTopics(Map<String, Object> settings) throws ExecutionException, InterruptedException {
        settings.put(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, REQUEST_TIMEOUT_MILLIS);
        settings.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, GIVE_UP_MILLIS);
        return Clients.withAdmin(settings, "outbox-relay", admin -> {
            Topics.ensure(admin, Topics.linkEvents());
            Topics.ensure(admin, Topics.linkEventsHeartbeat());
            var partition = new TopicPartition(Topics.LINK_EVENTS, 0);
            return admin.listOffsets(Map.of(partition, OffsetSpec.latest()))
                    .partitionResult(partition)
                    .get()
                    .offset();
        });
    }

    /**
     * Reports acknowledgements in order and stops at the first failure. A later row that did arrive is sent again after
     * the failed one, so that a link's last record on the topic is always its newest.
     */
    void send(Outbox.Batch batch, Consumer<Outbox.Row> acknowledged) throws ExecutionException, InterruptedException {
        List<Outbox.Row> rows = batch.rows();
        List<Future<RecordMetadata>> sends = new ArrayList<>();
        for (Outbox.Row row : rows) {
            // A relay that froze may have lost its lock, and would put these after the newer records of its successor.
            if (!batch.isLockedFor(Duration.ofMillis(GIVE_UP_MILLIS + REQUEST_TIMEOUT_MILLIS))) {
                throw new TimeoutException("These rows were read too long ago");
            }
            Future<RecordMetadata> send =
                    producer.send(new ProducerRecord<>(Topics.LINK_EVENTS, 0, row.linkId(), row.json()));
            sends.add(send);
            if (send.isDone()) {
                send.get(); // Without a broker, each further send would block as long as this one did.
            }
        }
        producer.flush();
        for (int i = 0; i < rows.size(); i++) {
            nextOffset = sends.get(i).get().offset() + 1;
            acknowledged.accept(rows.get(i));
        }
    }

    void beat(Instant emptyAt) throws ExecutionException, InterruptedException {
        String heartbeat = Json.MAPPER.writeValueAsString(new Heartbeat(emptyAt, nextOffset));
        Future<RecordMetadata> send = producer.send(new ProducerRecord<>(Topics.LINK_EVENTS_HEARTBEAT, heartbeat));
        producer.flush();
        send.get();
    }

    @Override
    public void close() {
        Clients.close(producer);
    }
}
