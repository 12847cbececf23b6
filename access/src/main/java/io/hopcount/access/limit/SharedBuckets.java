package io.hopcount.access.limit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.bucket4j.Bucket;
import io.github.bucket4j.BucketConfiguration;
import io.github.bucket4j.ConsumptionProbe;
import io.github.bucket4j.distributed.ExpirationAfterWriteStrategy;
import io.github.bucket4j.distributed.proxy.ProxyManager;
import io.github.bucket4j.redis.lettuce.Bucket4jLettuce;
import io.github.bucket4j.redis.lettuce.Bucket4jLettuce.LettuceBasedProxyManagerBuilder;
import io.hopcount.access.Secrets;
import io.lettuce.core.RedisClient;
import io.lettuce.core.SetArgs;
import io.lettuce.core.api.StatefulConnection;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.api.sync.RedisStringCommands;
import io.lettuce.core.cluster.RedisClusterClient;
import io.lettuce.core.cluster.api.StatefulRedisClusterConnection;
import io.lettuce.core.codec.ByteArrayCodec;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.stereotype.Component;

/** Buckets in Redis. After one failure no call waits for it again; a background thread brings it back. */
@Component
class SharedBuckets implements SmartLifecycle {
    private static final Logger LOG = LoggerFactory.getLogger(SharedBuckets.class);
    private static final String PREFIX = "hopcount:limit:";
    private static final Duration CHECK_EVERY = Duration.ofSeconds(2);
    private static final Duration SALT_LIFE = Duration.ofDays(1);

    private record Line(
            StatefulConnection<byte[], byte[]> connection,
            RedisStringCommands<byte[], byte[]> strings,
            ProxyManager<byte[]> buckets) {}

    private final LettuceConnectionFactory redis;
    private final boolean enabled;
    private final Duration maxWait;
    private final AtomicReference<@Nullable Line> line = new AtomicReference<>();
    private volatile @Nullable ThreadPoolTaskScheduler keeper;
    private volatile String salt = "";

    SharedBuckets(LettuceConnectionFactory redis, LimitSettings settings) {
        this.redis = redis;
        enabled = settings.rateLimitEnabled();
        maxWait = settings.rateLimitRedisWait();
    }

    /** Empty when Redis cannot say. */
    Optional<ConsumptionProbe> take(Limit limit, Subject subject) {
        return with(limit, subject, bucket -> bucket.tryConsumeAndReturnRemaining(1));
    }

    void giveBack(Limit limit, Subject subject) {
        with(limit, subject, bucket -> {
            bucket.addTokens(1);
            return true;
        });
    }

    private <T> Optional<T> with(Limit limit, Subject subject, Function<Bucket, T> action) {
        Line current = line.get();
        if (current == null || !current.connection().isOpen()) {
            return Optional.empty();
        }
        byte[] key = (PREFIX + limit.key() + ":" + subject.nameInRedis(salt)).getBytes(UTF_8);
        try {
            BucketConfiguration size =
                    BucketConfiguration.builder().addLimit(limit.bandwidth()).build();
            return Optional.of(action.apply(current.buckets().getProxy(key, () -> size)));
        } catch (RuntimeException e) {
            LOG.warn("Rate limits are this node's own until Redis answers again: {}", e.toString());
            drop(current);
            return Optional.empty();
        }
    }

    boolean isConnected() {
        Line current = line.get();
        return current != null && current.connection().isOpen();
    }

    /** Each new connection asks Sentinel, if there is one, who the primary is. */
    private void keep() {
        try {
            Line current = line.get();
            if (current != null && current.connection().isOpen()) {
                agreeOnSalt(current);
            } else {
                drop(current);
                Line fresh = connect();
                try {
                    agreeOnSalt(fresh);
                } finally {
                    line.set(fresh);
                }
            }
        } catch (RuntimeException e) {
            LOG.debug("Redis is not answering", e);
            drop(line.get());
        }
    }

    private void agreeOnSalt(Line through) {
        byte[] key = (PREFIX + "salt").getBytes(UTF_8);
        through.strings()
                .set(
                        key,
                        Secrets.generate().getBytes(UTF_8),
                        SetArgs.Builder.nx().ex(SALT_LIFE));
        byte[] agreed = through.strings().get(key);
        if (agreed != null) {
            salt = new String(agreed, UTF_8);
        }
    }

    private Line connect() {
        if (redis.getRequiredNativeClient() instanceof RedisClusterClient cluster) {
            // The last connection may have failed because a primary has moved.
            cluster.refreshPartitions();
            StatefulRedisClusterConnection<byte[], byte[]> connection = cluster.connect(ByteArrayCodec.INSTANCE);
            return new Line(connection, connection.sync(), buckets(Bucket4jLettuce.casBasedBuilder(connection)));
        }
        StatefulRedisConnection<byte[], byte[]> connection =
                ((RedisClient) redis.getRequiredNativeClient()).connect(ByteArrayCodec.INSTANCE);
        return new Line(connection, connection.sync(), buckets(Bucket4jLettuce.casBasedBuilder(connection)));
    }

    private ProxyManager<byte[]> buckets(LettuceBasedProxyManagerBuilder<byte[]> builder) {
        return builder.requestTimeout(maxWait)
                .expirationAfterWrite(
                        ExpirationAfterWriteStrategy.basedOnTimeForRefillingBucketUpToMax(Duration.ofSeconds(1)))
                .build();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nobody waits for a broken connection to close.
    private void drop(@Nullable Line broken) {
        if (broken != null && line.compareAndSet(broken, null)) {
            broken.connection().closeAsync();
        }
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The task catches its own failures, and ends with its scheduler.
    public void start() {
        ThreadPoolTaskScheduler scheduler = new ThreadPoolTaskScheduler();
        scheduler.setThreadNamePrefix("rate-limits-");
        scheduler.setDaemon(true);
        scheduler.initialize();
        scheduler.scheduleWithFixedDelay(this::keep, CHECK_EVERY);
        keeper = scheduler;
    }

    @Override
    public void stop() {
        Optional.ofNullable(keeper).ifPresent(ThreadPoolTaskScheduler::shutdown);
        keeper = null;
        drop(line.get());
    }

    @Override
    public boolean isAutoStartup() {
        return enabled;
    }

    @Override
    public boolean isRunning() {
        return keeper != null;
    }
}
