package io.hopcount.query.lookup;

import java.time.Duration;
import org.springframework.stereotype.Component;

/** Decides whether a cached entry can be believed, from what the feed of link events last showed. Times are nanos. */
@Component
class Freshness {
    /** How long the feed may be silent, and then how long an entry may go unchecked. Together under 30 s. */
    static final Duration PATIENCE = Duration.ofSeconds(10);

    private static final long PATIENCE_NANOS = PATIENCE.toNanos();

    private record Feed(long followedSince, long confirmedAt) {}

    private volatile Feed feed = new Feed(0, System.nanoTime() - PATIENCE_NANOS);

    /** The feed has been followed without a gap since the first time, and had nothing more to tell at the second. */
    void confirm(long followedSince, long now) {
        feed = new Feed(followedSince, now);
    }

    long silence(long now) {
        return now - feed.confirmedAt();
    }

    boolean isFeedLive(long now) {
        return now - feed.confirmedAt() < PATIENCE_NANOS;
    }

    boolean canBelieve(long loadedAt, long now) {
        Feed current = feed;
        return now - current.confirmedAt() < PATIENCE_NANOS
                ? loadedAt - current.followedSince() >= 0
                : now - loadedAt < PATIENCE_NANOS;
    }
}
