package io.hopcount.access.redis;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.cluster.ClusterClientOptions;
import io.lettuce.core.resource.Delay;
import java.time.Duration;
import org.springframework.boot.data.redis.autoconfigure.ClientResourcesBuilderCustomizer;
import org.springframework.boot.data.redis.autoconfigure.LettuceClientOptionsBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class RedisClientConfiguration {
    private static final int MAX_QUEUED_COMMANDS = 10_000;

    /**
     * By default commands queue without bound while Redis is away, and arrive late when it is back. A cluster's must
     * queue, since Lettuce connects to a node at its first command and would reject that one.
     */
    @Bean
    LettuceClientOptionsBuilderCustomizer redisBoundsWaitingCommands() {
        return options -> {
            if (options instanceof ClusterClientOptions.Builder) {
                options.requestQueueSize(MAX_QUEUED_COMMANDS);
            } else {
                options.disconnectedBehavior(ClientOptions.DisconnectedBehavior.REJECT_COMMANDS);
            }
        };
    }

    @Bean
    ClientResourcesBuilderCustomizer redisReconnectsPromptly() {
        return resources -> resources.reconnectDelay(Delay.constant(Duration.ofMillis(500)));
    }
}
