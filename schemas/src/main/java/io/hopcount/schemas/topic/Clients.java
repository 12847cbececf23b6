package io.hopcount.schemas.topic;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.common.serialization.Deserializer;

/** How every service opens and closes its Kafka clients. A {@code connection} is what {@code spring.kafka.*} gives. */
public final class Clients {
    @FunctionalInterface
    public interface Question<T> {
        T ask(Admin admin) throws ExecutionException, InterruptedException;
    }

    private Clients() {}

    /** A copy that the caller may add to. */
    public static Map<String, Object> named(Map<String, Object> connection, String name) {
        Map<String, Object> config = new HashMap<>(connection);
        config.put(CommonClientConfigs.CLIENT_ID_CONFIG, name);
        config.put(CommonClientConfigs.ENABLE_METRICS_PUSH_CONFIG, false);
        config.put(CommonClientConfigs.METRIC_REPORTER_CLASSES_CONFIG, "");
        return config;
    }

    /** Lends an admin client, and closes it at once: a plain {@code close()} waits for a broker that may be down. */
    public static <T> T withAdmin(Map<String, Object> connection, String name, Question<T> question)
            throws ExecutionException, InterruptedException {
        Admin admin = Admin.create(named(connection, name));
        try {
            return question.ask(admin);
        } finally {
            admin.close(Duration.ZERO);
        }
    }

    /** A consumer of committed records, in no group, that fails rather than skip any. {@code own} comes last. */
    public static <T> Consumer<T, T> reader(
            Map<String, Object> connection, String name, Deserializer<T> format, Map<String, Object> own) {
        Map<String, Object> config = named(connection, name);
        config.remove(ConsumerConfig.GROUP_ID_CONFIG);
        config.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        config.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        config.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "none");
        config.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
        config.putAll(own);
        return new KafkaConsumer<>(config, format, format);
    }

    /** Does not wait for a fetch that is under way. */
    public static void close(Consumer<?, ?> reader) {
        uninterrupted(() -> reader.close(CloseOptions.timeout(Duration.ZERO)));
    }

    /** Abandons what has not been sent. */
    public static void close(Producer<?, ?> producer) {
        uninterrupted(() -> producer.close(Duration.ZERO));
    }

    /** Kafka's clients refuse to close on an interrupted thread. */
    private static void uninterrupted(Runnable close) {
        boolean interrupted = Thread.interrupted();
        try {
            close.run();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
