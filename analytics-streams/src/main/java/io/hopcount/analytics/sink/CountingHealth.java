package io.hopcount.analytics.sink;

import io.hopcount.analytics.counting.CountingStreams;
import org.apache.kafka.streams.KafkaStreams;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.stereotype.Component;

/** Up while a click that reaches Kafka would be counted. */
@Component("counting")
class CountingHealth implements HealthIndicator {
    private final CountingStreams streams;
    private final IncrementSink sink;

    CountingHealth(CountingStreams streams, IncrementSink sink) {
        this.streams = streams;
        this.sink = sink;
    }

    @Override
    public Health health() {
        KafkaStreams.State state = streams.state();
        boolean working = sink.isWorking();
        return (state == KafkaStreams.State.RUNNING && working ? Health.up() : Health.down())
                .withDetail("topology", state)
                .withDetail("sink", working ? "RUNNING" : "WAITING")
                .build();
    }
}
