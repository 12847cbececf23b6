package io.hopcount.analytics.kafka;

import io.hopcount.schemas.topic.Clients;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.stereotype.Component;

/** Clients with the connection settings of {@code spring.kafka.*}. */
@Component
public class KafkaClients {

    private final KafkaAdmin settings;

    KafkaClients(KafkaAdmin settings) {
        this.settings = settings;
    }

    public Map<String, Object> connection(String name) {
        return Clients.named(settings.getConfigurationProperties(), name);
    }

    /** To be closed with {@code close(Duration.ZERO)}: a plain {@code close()} waits for a broker that may be down. */
    public Admin admin(String name) {
        return Admin.create(connection(name));
    }

    public Consumer<byte[], byte[]> reader(String name, int maxPollRecords, int fetchBytes) {
        return Clients.reader(
                settings.getConfigurationProperties(),
                name,
                new ByteArrayDeserializer(),
                Map.of(
                        ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
                        maxPollRecords,
                        ConsumerConfig.MAX_PARTITION_FETCH_BYTES_CONFIG,
                        fetchBytes));
    }

    public Producer<byte[], byte[]> producer(String name) {
        return new KafkaProducer<>(connection(name), new ByteArraySerializer(), new ByteArraySerializer());
    }
}
