package io.hopcount.query.lookup;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/** @param memory roughly how much heap the links that a node keeps at hand may take */
@ConfigurationProperties("hopcount.cache")
record LookupSettings(
        @DefaultValue("48MB") DataSize memory,
        @DefaultValue("24h") Duration redisTtl) {
    LookupSettings {
        if (memory.isNegative() || redisTtl.toSeconds() < 1) {
            throw new IllegalArgumentException(
                    "HOPCOUNT_CACHE_MEMORY cannot be negative, and HOPCOUNT_CACHE_REDIS_TTL must be at least 1s.");
        }
    }
}
