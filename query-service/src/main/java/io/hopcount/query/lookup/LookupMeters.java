package io.hopcount.query.lookup;

import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.stereotype.Component;

@Component
class LookupMeters {
    LookupMeters(Freshness freshness, RedisCodes redis, MeterRegistry meters) {
        meters.gauge("hopcount.link.feed.lag.seconds", freshness, feed -> feed.silence(System.nanoTime()) / 1e9);
        meters.gauge("hopcount.redis.available", redis, cache -> cache.isWorthAsking() ? 1 : 0);
    }
}
