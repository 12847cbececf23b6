package io.hopcount.schemas.click;

import io.hopcount.schemas.topic.Topics;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.TopicConfig;

/** The public topics that counting writes. */
public final class CountingTopics {
    /** Key: link id. Value: a {@link LinkTotals}, or none once the link is purged. */
    public static final String LINK_TOTALS = "link-totals";
    /** Records that could not be read, as they came. Their headers say from where, and why. */
    public static final String DEAD_LETTERS = "dead-letters";

    /** Compaction leaves the open segment alone, so a topic of often-rewritten keys needs small, short-lived ones. */
    public static final Map<String, String> SMALL_SEGMENTS = Map.of(
            TopicConfig.SEGMENT_BYTES_CONFIG, Integer.toString(32 << 20),
            TopicConfig.SEGMENT_MS_CONFIG, Long.toString(Duration.ofDays(1).toMillis()));

    private CountingTopics() {}

    public static NewTopic linkTotals(int partitions) {
        var configs = new HashMap<>(SMALL_SEGMENTS);
        configs.put(TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_COMPACT);
        configs.put(
                TopicConfig.MAX_COMPACTION_LAG_MS_CONFIG,
                Long.toString(Duration.ofDays(7).toMillis()));
        return Topics.topic(LINK_TOTALS, partitions, configs);
    }

    public static NewTopic deadLetters() {
        var configs = new HashMap<>(SMALL_SEGMENTS);
        configs.put(
                TopicConfig.RETENTION_MS_CONFIG,
                Long.toString(Duration.ofDays(30).toMillis()));
        configs.put(TopicConfig.RETENTION_BYTES_CONFIG, Integer.toString(256 << 20));
        return Topics.topic(DEAD_LETTERS, 1, configs);
    }
}
