package io.hopcount.command.webhook;

import io.hopcount.schemas.topic.Clients;
import io.hopcount.schemas.topic.Topics;
import io.micrometer.core.instrument.Counter;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads any stretch of one topic. It belongs to no group and commits nothing. After a failure, open another. */
final class TopicWindow implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(TopicWindow.class);
    private static final int TIMEOUT_MILLIS = 5_000;
    private static final int MAX_RECORDS = 10_000;
    private static final int MAX_BYTES = 4 << 20;
    private static final Duration MAX_READ = Duration.ofSeconds(2);
    private static final Duration POLL = Duration.ofMillis(100);

    /** @param next the offset after it */
    record Stretch(List<ConsumerRecord<String, String>> records, long next) {}

    private final String topic;
    private final String topicId;
    private final Consumer<String, String> consumer;
    private final Counter gaps;

    TopicWindow(String topic, Map<String, Object> adminSettings, Map<String, Object> consumerSettings, Counter gaps)
            throws InterruptedException {
        this.topic = topic;
        this.gaps = gaps;
        topicId = idOf(topic, adminSettings);
        consumer = Clients.reader(
                consumerSettings,
                "webhooks-" + topic,
                new StringDeserializer(),
                Map.of(
                        ConsumerConfig.DEFAULT_API_TIMEOUT_MS_CONFIG,
                        TIMEOUT_MILLIS,
                        // A fetch that waits at the end of the topic holds up the one for the next stretch.
                        ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG,
                        10));
    }

    private static String idOf(String topic, Map<String, Object> connection) throws InterruptedException {
        Map<String, Object> settings = new HashMap<>(connection);
        settings.put(AdminClientConfig.REQUEST_TIMEOUT_MS_CONFIG, TIMEOUT_MILLIS);
        settings.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, TIMEOUT_MILLIS);
        try {
            return Clients.withAdmin(settings, "webhooks", admin -> Topics.describe(admin, topic))
                    .topicId()
                    .toString();
        } catch (ExecutionException failure) {
            throw new IllegalStateException("Cannot find the topic " + topic, failure);
        }
    }

    String topic() {
        return topic;
    }

    String topicId() {
        return topicId;
    }

    /** The end of what is committed, by partition. */
    Map<Integer, Long> ends() {
        List<TopicPartition> partitions = consumer.partitionsFor(topic).stream()
                .map(info -> new TopicPartition(topic, info.partition()))
                .toList();
        return consumer.endOffsets(partitions).entrySet().stream()
                .collect(Collectors.toMap(end -> end.getKey().partition(), Map.Entry::getValue));
    }

    /** @param end one that was read before this call */
    long offsetAt(int partition, Instant time, long end) {
        var where = new TopicPartition(topic, partition);
        var found = consumer.offsetsForTimes(Map.of(where, time.toEpochMilli())).get(where);
        return found == null ? end : Math.min(end, found.offset());
    }

    /** Stops at {@code end} exactly, so that cursors which catch up meet there and share their next read. */
    Stretch read(int partition, long from, long end) {
        var where = new TopicPartition(topic, partition);
        consumer.assign(List.of(where));
        consumer.seek(where, from);
        List<ConsumerRecord<String, String>> records = new ArrayList<>();
        long bytes = 0;
        long deadlineNanos = System.nanoTime() + MAX_READ.toNanos();
        while (consumer.position(where) < end && System.nanoTime() - deadlineNanos < 0) {
            for (ConsumerRecord<String, String> record : poll(where)) {
                if (record.offset() >= end || records.size() == MAX_RECORDS || bytes > MAX_BYTES) {
                    return new Stretch(records, Math.min(end, record.offset()));
                }
                records.add(record);
                bytes += record.serializedValueSize();
            }
        }
        return new Stretch(records, Math.min(end, consumer.position(where)));
    }

    private List<ConsumerRecord<String, String>> poll(TopicPartition where) {
        try {
            return consumer.poll(POLL).records(where);
        } catch (OffsetOutOfRangeException expired) {
            LOG.warn("A webhook fell behind the retention of {}, and goes on from the oldest record", topic);
            gaps.increment();
            consumer.seekToBeginning(List.of(where));
            return List.of();
        }
    }

    @Override
    public void close() {
        Clients.close(consumer);
    }
}
