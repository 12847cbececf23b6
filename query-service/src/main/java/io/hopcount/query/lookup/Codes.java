package io.hopcount.query.lookup;

import io.hopcount.schemas.redirect.CodeEntry;
import io.hopcount.schemas.redirect.CodeKey;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Looks codes up without blocking the caller. Redis and Postgres each have their own queue, so a scan of unknown codes,
 * which all end in Postgres, does not hold up links that a cache has.
 */
@Component
public class Codes {
    /** How long a visitor waits for an entry in memory to be checked. */
    private static final Duration MAX_CHECK = Duration.ofSeconds(2);

    private final MemoryCodes memory;
    private final RedisCodes redis;
    private final PostgresCodes postgres;
    private final Freshness freshness;
    private final Outage postgresOutage = new Outage("Postgres");
    private final LoadQueue forRedis = new LoadQueue("lookup-redis", this::askRedis);
    private final LoadQueue forPostgres = new LoadQueue("lookup-postgres", this::askPostgres);
    private final Counter fromMemory;
    private final Counter fromRedis;
    private final Counter fromPostgres;
    private final Counter unconfirmed;

    Codes(MemoryCodes memory, RedisCodes redis, PostgresCodes postgres, Freshness freshness, MeterRegistry meters) {
        this.memory = memory;
        this.redis = redis;
        this.postgres = postgres;
        this.freshness = freshness;
        fromMemory = meters.counter("hopcount.lookups", "source", "memory");
        fromRedis = meters.counter("hopcount.lookups", "source", "redis");
        fromPostgres = meters.counter("hopcount.lookups", "source", "postgres");
        unconfirmed = meters.counter("hopcount.lookups", "source", "none");
    }

    /** The answer if memory has it. Otherwise call {@link #load}. */
    public @Nullable Lookup atHand(CodeKey key) {
        MemoryCodes.Held held = memory.get(key);
        if (held == null) {
            return memory.wasJustUnknown(key) ? Lookup.UNKNOWN : null;
        }
        long now = System.nanoTime();
        if (held.mayHaveBeenTaken(now) || !freshness.canBelieve(held.loadedAt(), now)) {
            if (!postgresOutage.isOngoing()) {
                return null;
            }
            if (!postgresOutage.isTooSoonToRetry()) {
                // Nobody waits for this one: it finds out when Postgres is back.
                memory.join(key, this::start);
            }
        }
        fromMemory.increment();
        return new Lookup.Found(held.entry());
    }

    /** Always completes normally, on a thread that must not be kept waiting. */
    public CompletableFuture<Lookup> load(CodeKey key) {
        CompletableFuture<Lookup> answer = memory.join(key, this::start).answer();
        MemoryCodes.Held overdue = memory.get(key);
        if (overdue == null) {
            return answer;
        }
        // A Postgres that hangs takes longer to be found out than a visitor, or a gateway, will wait.
        return answer.copy()
                .orTimeout(MAX_CHECK.toMillis(), TimeUnit.MILLISECONDS)
                .exceptionally(late -> new Lookup.Found(
                        Objects.requireNonNullElse(memory.get(key), overdue).entry()));
    }

    private void start(Load load) {
        boolean redisFirst = freshness.isFeedLive(load.startedAt()) || postgresOutage.isOngoing();
        if (!(redisFirst && redis.isWorthAsking() && forRedis.offer(load))) {
            passToPostgres(load);
        }
    }

    private void askRedis(List<Load> loads) {
        // Without the feed, Redis is as far behind as memory: better than nothing, but no more.
        boolean current = freshness.isFeedLive(System.nanoTime());
        Map<CodeKey, CodeEntry> found = redis.read(keys(loads));
        for (Load load : loads) {
            CodeEntry entry = found.get(load.key());
            if (entry != null && current && !MemoryCodes.isGone(entry)) {
                fromRedis.increment();
                memory.complete(load, entry);
            } else if (entry != null && postgresOutage.isOngoing() && memory.get(load.key()) == null) {
                giveUp(load, entry);
            } else {
                passToPostgres(load);
            }
        }
    }

    private void passToPostgres(Load load) {
        if (postgresOutage.isTooSoonToRetry() || !forPostgres.offer(load)) {
            giveUp(load, null);
        }
    }

    private void askPostgres(List<Load> loads) {
        Map<CodeKey, CodeEntry> found = postgresOutage.isTooSoonToRetry() ? null : readPostgres(loads);
        if (found == null) {
            Map<CodeKey, CodeEntry> cached = redis.read(keys(loads));
            loads.forEach(load -> giveUp(load, cached.get(load.key())));
            return;
        }
        List<CodeEntry> latest = new ArrayList<>();
        for (Load load : loads) {
            CodeEntry entry = memory.complete(load, found.get(load.key()));
            if (entry != null) {
                latest.add(entry);
            }
        }
        fromPostgres.increment(loads.size());
        redis.writeInBackground(latest);
    }

    private @Nullable Map<CodeKey, CodeEntry> readPostgres(List<Load> loads) {
        try {
            Map<CodeKey, CodeEntry> found = postgres.read(keys(loads));
            postgresOutage.answered();
            return found;
        } catch (RuntimeException e) {
            postgresOutage.failed(e);
            return null;
        }
    }

    private void giveUp(Load load, @Nullable CodeEntry best) {
        unconfirmed.increment();
        memory.giveUp(load, best);
    }

    private static List<CodeKey> keys(List<Load> loads) {
        return loads.stream().map(Load::key).toList();
    }

    @PostConstruct
    void startQueues() {
        forRedis.start();
        forPostgres.start();
    }

    @PreDestroy
    void stopQueues() {
        forRedis.stop();
        forPostgres.stop();
    }
}
