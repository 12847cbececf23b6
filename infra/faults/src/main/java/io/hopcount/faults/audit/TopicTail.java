package io.hopcount.faults.audit;

import io.hopcount.faults.cluster.Kafka;
import io.hopcount.faults.cluster.Wait;
import io.hopcount.schemas.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import tools.jackson.databind.JsonNode;

/** What an analyst would read: a workspace's committed records since a seed began, in each partition's order. */
record TopicTail(Kafka kafka, Instant since, String workspaceId) {

    List<JsonNode> read(String topic) throws InterruptedException {
        Map<String, Object> settings = new HashMap<>(kafka.client());
        settings.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        settings.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 50);
        try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            Map<TopicPartition, Long> starts = consumer.partitionsFor(topic).stream()
                    .collect(Collectors.toMap(
                            partition -> new TopicPartition(topic, partition.partition()),
                            partition -> since.toEpochMilli()));
            Map<TopicPartition, Long> ends = consumer.endOffsets(starts.keySet());
            consumer.assign(starts.keySet());
            consumer.offsetsForTimes(starts)
                    .forEach((partition, first) -> consumer.seek(
                            partition, first == null ? ends.getOrDefault(partition, 0L) : first.offset()));
            List<JsonNode> records = new ArrayList<>();
            Wait.until(topic + " is read", () -> {
                for (var polled = consumer.poll(Duration.ofMillis(100));
                        !polled.isEmpty();
                        polled = consumer.poll(Duration.ofMillis(100))) {
                    polled.forEach(record -> records.add(Json.MAPPER.readTree(record.value())));
                }
                return ends.entrySet().stream().allMatch(end -> consumer.position(end.getKey()) >= end.getValue());
            });
            records.removeIf(
                    record -> !record.required("workspaceId").asString().equals(workspaceId));
            return records;
        }
    }
}
