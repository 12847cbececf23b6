package io.hopcount.query.stats.topic;

import io.hopcount.schemas.click.Click;
import io.hopcount.schemas.click.ClickReader;
import io.hopcount.schemas.topic.Clients;
import io.hopcount.schemas.topic.Topics;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.jspecify.annotations.Nullable;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.stereotype.Component;

@Component
public class ClickTopic {
    private static final Duration TIMEOUT = Duration.ofSeconds(5);
    private static final int POLL_RECORDS = 5000;

    private final ConsumerFactory<?, ?> consumers;

    ClickTopic(ConsumerFactory<?, ?> consumers) {
        this.consumers = consumers;
    }

    /** A consumer of committed clicks, in no group, with every partition assigned. Throws if Kafka does not answer. */
    public Consumer<byte[], byte[]> open(String name) {
        Consumer<byte[], byte[]> consumer = Clients.reader(
                consumers.getConfigurationProperties(),
                name,
                new ByteArrayDeserializer(),
                Map.of(
                        ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
                        POLL_RECORDS,
                        ConsumerConfig.DEFAULT_API_TIMEOUT_MS_CONFIG,
                        (int) TIMEOUT.toMillis()));
        try {
            List<TopicPartition> partitions = consumer.partitionsFor(Topics.CLICKS).stream()
                    .map(partition -> new TopicPartition(Topics.CLICKS, partition.partition()))
                    .toList();
            if (partitions.isEmpty()) {
                throw new UnknownTopicOrPartitionException("No topic " + Topics.CLICKS);
            }
            consumer.assign(partitions);
            return consumer;
        } catch (RuntimeException e) {
            Clients.close(consumer);
            throw e;
        }
    }

    /** Null for a malformed record, which counting has sent to the dead letters. */
    public static @Nullable Click click(ConsumerRecord<byte[], byte[]> record) {
        try {
            return ClickReader.read(record.value());
        } catch (IllegalArgumentException malformed) {
            return null;
        }
    }
}
