package io.hopcount.standalone.backup;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;

/**
 * What a backup says about itself.
 *
 * @param migrations the versions that each schema had applied, in order
 * @param counted where Kafka Streams stood in its input
 */
record Manifest(
        int format,
        Instant takenAt,
        Map<String, List<String>> migrations,
        Map<String, Long> sequences,
        List<Topic> topics,
        List<Committed> counted) {
    static final int FORMAT = 1;

    // The entries of the ZIP file.
    static final String ENTRY = "hopcount-backup.json";
    static final String TABLES = "tables/";
    static final String STATE = "topics/state";
    static final String CLICKS = "topics/clicks";

    /** @param trimmed the partitions that had lost their first records */
    record Topic(String name, String id, int partitions, Map<String, String> configs, List<Integer> trimmed) {
        Stream<TopicPartition> allPartitions() {
            return IntStream.range(0, partitions).mapToObj(partition -> new TopicPartition(name, partition));
        }
    }

    /** @param metadata Streams keeps its stream time here */
    record Committed(String topic, int partition, long offset, String metadata) {
        TopicPartition where() {
            return new TopicPartition(topic, partition);
        }
    }
}
