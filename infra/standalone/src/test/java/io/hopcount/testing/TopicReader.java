package io.hopcount.testing;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;

public final class TopicReader {
    private static final Duration MAX_READ = Duration.ofMinutes(1);

    private TopicReader() {}

    /** Reads a topic from its start to its present end, with read_committed. An unknown topic is empty. */
    public static List<ConsumerRecord<String, String>> committed(Map<String, Object> connection, String topic) {
        return committed(connection, topic, StandardCharsets.UTF_8);
    }

    public static List<ConsumerRecord<String, String>> committed(
            Map<String, Object> connection, String topic, Charset charset) {
        StringDeserializer text = new StringDeserializer();
        text.configure(Map.of("deserializer.encoding", charset.name()), false);
        Map<String, Object> config = new HashMap<>(connection);
        config.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        config.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 20);
        try (var consumer = new KafkaConsumer<>(config, text, text)) {
            List<TopicPartition> partitions = consumer.partitionsFor(topic).stream()
                    .map(info -> new TopicPartition(topic, info.partition()))
                    .toList();
            consumer.assign(partitions);
            Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
            partitions.forEach(partition -> consumer.seekToBeginning(List.of(partition)));
            List<ConsumerRecord<String, String>> records = new ArrayList<>();
            Instant deadline = Instant.now().plus(MAX_READ);
            while (partitions.stream().anyMatch(partition -> consumer.position(partition) < ends.get(partition))) {
                if (Instant.now().isAfter(deadline)) {
                    throw new AssertionError("Did not reach the end of " + topic);
                }
                consumer.poll(Duration.ofMillis(50)).forEach(records::add);
            }
            return records;
        }
    }
}
