package io.hopcount.access.limit;

import io.github.bucket4j.Bandwidth;
import java.time.Duration;

/**
 * A burst of {@code count}, which refills evenly over {@code period}.
 *
 * @param name what is counted, in the plural, as the refusal names it: "sign-in attempts"
 */
public record Limit(String name, int count, Duration period) {
    public static Limit perMinute(String name, int count) {
        return new Limit(name, count, Duration.ofMinutes(1));
    }

    Bandwidth bandwidth() {
        return Bandwidth.builder().capacity(count).refillGreedy(count, period).build();
    }

    /** Redis keeps a bucket's size with it, so a changed limit must name another bucket. */
    String key() {
        return name.replace(' ', '-') + ":" + count + ":" + period.toSeconds();
    }

    String describe() {
        return count + " " + name + (period.toSeconds() == 60 ? " a minute" : " in " + period.toSeconds() + " seconds");
    }
}
