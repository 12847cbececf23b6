package io.hopcount.access.limit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.hopcount.access.proxy.ClientAddresses;
import io.hopcount.problems.ApiProblem;
import io.netty.util.NetUtil;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.Collections;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/**
 * Counts attempts against a {@link Limit}, first in this node's memory and then in Redis. So a flood is refused without
 * Redis, and a node that loses Redis carries on from its own count. A call may wait for Redis: keep it off event loops.
 */
@Component
public final class RateLimiter {
    private static final int MAX_LOCAL_BUCKETS = 100_000;

    private record Counted(Limit limit, Subject subject) {}

    private final boolean enabled;
    private final SharedBuckets shared;
    private final ClientAddresses addresses;
    private final Cache<Counted, Bucket> local = Caffeine.newBuilder()
            .maximumSize(MAX_LOCAL_BUCKETS)
            .expireAfter(Expiry.<Counted, Bucket>accessing(
                    (counted, bucket) -> counted.limit().period()))
            .build();

    RateLimiter(LimitSettings settings, SharedBuckets shared, ClientAddresses addresses) {
        enabled = settings.rateLimitEnabled();
        this.shared = shared;
        this.addresses = addresses;
    }

    /** Counts one attempt by a subject, which must not hold an IP address. Returns how long to wait if it is refused. */
    public Optional<Duration> tryAcquire(Limit limit, String subject) {
        return take(limit, Subject.named(subject));
    }

    /** Counts one attempt from an address of 4 or 16 bytes. Returns how long to wait if it is refused. */
    public Optional<Duration> tryAcquire(Limit limit, byte[] address) {
        return take(limit, Subject.at(address));
    }

    /** Counts one attempt by a subject, or throws the 429. */
    public void acquire(Limit limit, String subject) {
        tryAcquire(limit, subject).ifPresent(wait -> refuse(limit, wait));
    }

    /** Counts one attempt from an address, or throws the 429. */
    public void acquire(Limit limit, byte[] address) {
        tryAcquire(limit, address).ifPresent(wait -> refuse(limit, wait));
    }

    /** Hands back an attempt that turned out well, for limits that count only failures. */
    public void release(Limit limit, String subject) {
        giveBack(limit, Subject.named(subject));
    }

    public void release(Limit limit, byte[] address) {
        giveBack(limit, Subject.at(address));
    }

    /** The address of the request's client, behind any trusted proxies. */
    public byte[] addressOf(HttpServletRequest request) {
        byte[] peer = NetUtil.createByteArrayFromIpAddressString(request.getRemoteAddr());
        return addresses.client(peer, Collections.list(request.getHeaders("X-Forwarded-For")));
    }

    private void giveBack(Limit limit, Subject subject) {
        Bucket bucket = local.getIfPresent(new Counted(limit, subject));
        if (bucket != null) {
            bucket.addTokens(1);
            shared.giveBack(limit, subject);
        }
    }

    private static void refuse(Limit limit, Duration wait) {
        throw new ApiProblem(HttpStatus.TOO_MANY_REQUESTS, null, "The limit is " + limit.describe() + ".")
                .retryAfter(wait);
    }

    private Optional<Duration> take(Limit limit, Subject subject) {
        if (!enabled) {
            return Optional.empty();
        }
        Bucket bucket = local.get(
                new Counted(limit, subject),
                counted -> Bucket.builder().addLimit(limit.bandwidth()).build());
        // One at a time, or this node's threads would undo each other's compare-and-swap in Redis.
        synchronized (bucket) {
            ConsumptionProbe probe = bucket.tryConsumeAndReturnRemaining(1);
            if (probe.isConsumed()) {
                probe = shared.take(limit, subject).orElse(probe);
                if (!probe.isConsumed()) {
                    bucket.addTokens(1);
                }
            }
            return probe.isConsumed()
                    ? Optional.empty()
                    : Optional.of(Duration.ofNanos(probe.getNanosToWaitForRefill()));
        }
    }
}
