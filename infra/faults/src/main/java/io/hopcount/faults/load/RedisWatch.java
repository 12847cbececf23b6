package io.hopcount.faults.load;

import io.hopcount.faults.cluster.Redis;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Sees every write to Redis. An entry that went back for a moment would reach a visitor only by bad luck, since nodes
 * answer from memory, so it is caught here.
 */
final class RedisWatch {

    private static final Pattern ENTRY = Pattern.compile("\"SET\" \"([^\"]+)\" \"(\\d+) ");

    private final Redis redis;
    private final Findings findings;
    private final AtomicLong writes = new AtomicLong();

    RedisWatch(Redis redis, Findings findings) {
        this.redis = redis;
        this.findings = findings;
    }

    /** Returns when Redis goes away, or at the first command after an interrupt. */
    void watch() {
        Map<String, Long> versions = new HashMap<>();
        try (BufferedReader commands = redis.open("MONITOR")) {
            for (String line; !Thread.currentThread().isInterrupted() && (line = commands.readLine()) != null; ) {
                Matcher entry = ENTRY.matcher(line);
                if (entry.find()) {
                    long version = Long.parseLong(entry.group(2));
                    Long before = versions.put(entry.group(1), version);
                    findings.require(
                            before == null || before <= version,
                            "no cache goes back in time",
                            "Redis took version " + version + " of " + entry.group(1) + " after " + before);
                    writes.incrementAndGet();
                } else if (line.contains("\"FLUSHALL\"")) {
                    versions.clear();
                }
            }
        } catch (IOException away) {
            // A Redis that comes back may hold anything: an old snapshot, or nothing.
        }
    }

    long writes() {
        return writes.get();
    }
}
