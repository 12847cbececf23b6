package io.hopcount.query.lookup;

import io.hopcount.schemas.Json;
import io.hopcount.schemas.redirect.CodeEntry;
import io.hopcount.schemas.redirect.CodeKey;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * The shared cache. Beside the entries it holds the offset of {@code link-events} up to which they are current, so a
 * Redis that missed changes, or came back from an old snapshot, gives itself away. No method throws: a failure is a miss.
 */
@Component
class RedisCodes {
    private static final RedisScript<Long> WRITE_IF_NEWER = script("write-if-newer.lua");
    private static final RedisScript<Long> ADVANCE = script("advance-position.lua");
    private static final Duration WAIT = Duration.ofMillis(400);
    private static final int MAX_BACKGROUND_WRITES = 64;

    private final ReactiveStringRedisTemplate redis;
    private final String ttlSeconds;
    private final Outage outage = new Outage("Redis");
    private final Semaphore backgroundWrites = new Semaphore(MAX_BACKGROUND_WRITES);
    /** Null until the feed has been reached, since without it nothing says how current Redis is. */
    private volatile @Nullable String prefix;

    private volatile long requiredOffset;

    RedisCodes(ReactiveStringRedisTemplate redis, LookupSettings settings) {
        this.redis = redis;
        this.ttlSeconds = Long.toString(settings.redisTtl().toSeconds());
    }

    /** @param generation changes whenever versions or offsets may have started again */
    void use(String generation, long offset) {
        requiredOffset = offset;
        prefix = "hopcount:" + generation + ":";
    }

    /** From now on Redis is believed only if it has the changes before this offset. */
    void require(long offset) {
        requiredOffset = Math.max(requiredOffset, offset);
    }

    boolean isWorthAsking() {
        return prefix != null && !outage.isOngoing();
    }

    Map<CodeKey, CodeEntry> read(List<CodeKey> keys) {
        if (!isWorthAsking()) {
            return Map.of();
        }
        long required = requiredOffset;
        List<String> names = new ArrayList<>(List.of(positionName()));
        keys.forEach(key -> names.add(name(key)));
        Map<CodeKey, CodeEntry> found =
                await(() -> redis.opsForValue().multiGet(names).map(values -> entries(values, required)));
        return found == null ? Map.of() : found;
    }

    private static Map<CodeKey, CodeEntry> entries(List<@Nullable String> values, long requiredOffset) {
        Map<CodeKey, CodeEntry> found = new HashMap<>();
        String position = values.get(0);
        if (position != null && Long.parseLong(position) >= requiredOffset) {
            for (String value : values.subList(1, values.size())) {
                if (value != null) {
                    CodeEntry entry = Json.MAPPER.readValue(value.substring(value.indexOf(' ') + 1), CodeEntry.class);
                    found.put(entry.key(), entry);
                }
            }
        }
        return found;
    }

    /**
     * Writes the changes that lie between two offsets. Returns the offset up to which Redis is now current, which is below
     * {@code from} if it has missed earlier ones; or nothing, if it could not be reached.
     */
    OptionalLong project(Collection<CodeEntry> changes, long from, long to) {
        if (outage.isTooSoonToRetry()) {
            return OptionalLong.empty();
        }
        Long current = await(() -> write(changes)
                .then(redis.execute(ADVANCE, List.of(positionName()), List.of(Long.toString(from), Long.toString(to)))
                        .single()));
        return current == null ? OptionalLong.empty() : OptionalLong.of(current);
    }

    /** Fills the cache after a miss. Skipped when Redis is slow: the next miss tries again. */
    void writeInBackground(Collection<CodeEntry> entries) {
        if (!entries.isEmpty() && isWorthAsking() && backgroundWrites.tryAcquire()) {
            write(entries)
                    .timeout(WAIT)
                    .onErrorComplete()
                    .doFinally(signal -> backgroundWrites.release())
                    .subscribe();
        }
    }

    private Mono<Void> write(Collection<CodeEntry> entries) {
        return Flux.fromIterable(entries)
                .flatMap(entry -> redis.execute(
                        WRITE_IF_NEWER,
                        List.of(name(entry.key())),
                        List.of(Long.toString(entry.version()), Json.MAPPER.writeValueAsString(entry), ttlSeconds)))
                .then();
    }

    private <T> @Nullable T await(Supplier<Mono<T>> call) {
        try {
            T answer = Objects.requireNonNull(call.get().block(WAIT));
            outage.answered();
            return answer;
        } catch (RuntimeException e) {
            outage.failed(e);
            return null;
        }
    }

    private String name(CodeKey key) {
        return prefix + key.domain() + "/" + key.folded();
    }

    private String positionName() {
        return prefix + "position";
    }

    private static RedisScript<Long> script(String name) {
        return RedisScript.of(new ClassPathResource("redis/" + name), Long.class);
    }
}
