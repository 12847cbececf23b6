package io.hopcount.query.lookup;

import io.hopcount.background.Loop;
import io.hopcount.schemas.Json;
import io.hopcount.schemas.redirect.CodeChanges;
import io.hopcount.schemas.redirect.CodeEntry;
import io.hopcount.schemas.topic.Clients;
import io.hopcount.schemas.topic.Heartbeat;
import io.hopcount.schemas.topic.Topics;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;

/**
 * Follows {@code link-events} from its end, and projects each change into Redis and then into memory. Every node does
 * both: a node that had dropped a change from its memory could otherwise read the version before from Redis.
 */
@Component
class LinkFeed extends Loop {
    private static final Logger log = LoggerFactory.getLogger(LinkFeed.class);
    private static final TopicPartition EVENTS = new TopicPartition(Topics.LINK_EVENTS, 0);
    private static final TopicPartition HEARTBEATS = new TopicPartition(Topics.LINK_EVENTS_HEARTBEAT, 0);
    private static final Duration POLL_WAIT = Duration.ofMillis(500);

    /** More changes than this in one poll come from an import or a batch. */
    private static final int BULK = 100;

    private final KafkaAdmin kafkaAdmin;
    private final ConsumerFactory<?, ?> consumers;
    private final MemoryCodes memory;
    private final RedisCodes redis;
    private final PostgresCodes postgres;
    private final Freshness freshness;

    LinkFeed(
            KafkaAdmin kafkaAdmin,
            ConsumerFactory<?, ?> consumers,
            MemoryCodes memory,
            RedisCodes redis,
            PostgresCodes postgres,
            Freshness freshness) {
        super("link-feed");
        this.kafkaAdmin = kafkaAdmin;
        this.consumers = consumers;
        this.memory = memory;
        this.redis = redis;
        this.postgres = postgres;
        this.freshness = freshness;
    }

    /** A broker that is down makes polls come back empty, not fail, so an outage leaves no gap in the feed. */
    @Override
    protected Duration step() throws ExecutionException, InterruptedException {
        String generation = generation();
        Consumer<byte[], byte[]> consumer = Clients.reader(
                consumers.getConfigurationProperties(), "link-feed", new ByteArrayDeserializer(), Map.of());
        try {
            consumer.assign(List.of(EVENTS, HEARTBEATS));
            consumer.seekToEnd(List.of(EVENTS, HEARTBEATS));
            redis.use(generation, consumer.position(EVENTS));
            follow(consumer);
        } finally {
            Clients.close(consumer);
        }
        return Duration.ZERO;
    }

    private String generation() throws ExecutionException, InterruptedException {
        String topicId = Clients.withAdmin(kafkaAdmin.getConfigurationProperties(), "link-feed", admin -> {
            Topics.ensure(admin, Topics.linkEvents());
            Topics.ensure(admin, Topics.linkEventsHeartbeat());
            return Topics.await(admin, Topics.LINK_EVENTS).topicId().toString();
        });
        return postgres.cacheEpoch().substring(0, 8) + topicId.substring(0, 8);
    }

    private void follow(Consumer<byte[], byte[]> consumer) {
        long since = System.nanoTime();
        // The oldest heartbeat not yet reached: under a steady stream the newest might always be a little ahead.
        Heartbeat awaited = null;
        while (isRunning()) {
            long from = consumer.position(EVENTS);
            ConsumerRecords<byte[], byte[]> records = consumer.poll(POLL_WAIT);
            long to = consumer.position(EVENTS);

            List<CodeEntry> changes = changes(records.records(EVENTS));
            OptionalLong redisCurrentTo = redis.project(worthSharing(changes), from, to);
            redis.require(to);
            changes.forEach(memory::apply);

            for (ConsumerRecord<byte[], byte[]> record : records.records(HEARTBEATS)) {
                if (awaited == null || isOld(awaited)) {
                    awaited = parse(record, Heartbeat.class);
                }
            }
            if (awaited != null && !isOld(awaited) && to >= awaited.nextOffset()) {
                freshness.confirm(since, System.nanoTime());
                awaited = null;
            }
            if (redisCurrentTo.isPresent() && redisCurrentTo.getAsLong() < from) {
                consumer.seek(EVENTS, redisCurrentTo.getAsLong());
            }
        }
    }

    /** A node that was frozen or cut off finds a backlog of heartbeats, and those say nothing about the present. */
    private static boolean isOld(Heartbeat heartbeat) {
        return heartbeat.at().plus(Freshness.PATIENCE).isBefore(Instant.now());
    }

    /** New codes in bulk would push the links that are in use out of Redis, and they have no entry there to correct. */
    private static List<CodeEntry> worthSharing(List<CodeEntry> changes) {
        return changes.size() > BULK
                ? changes.stream().filter(change -> change.version() > 1).toList()
                : changes;
    }

    private static List<CodeEntry> changes(List<ConsumerRecord<byte[], byte[]>> records) {
        List<CodeEntry> changes = new ArrayList<>();
        for (ConsumerRecord<byte[], byte[]> record : records) {
            CodeChanges change = parse(record, CodeChanges.class);
            if (change != null && change.codes() != null) {
                changes.addAll(change.codes());
            }
        }
        return changes;
    }

    private static <T> @Nullable T parse(ConsumerRecord<byte[], byte[]> record, Class<T> type) {
        try {
            return record.value() == null ? null : Json.MAPPER.readValue(record.value(), type);
        } catch (JacksonException e) {
            log.warn("Skipped a malformed record at offset {} of {}", record.offset(), record.topic());
            return null;
        }
    }
}
