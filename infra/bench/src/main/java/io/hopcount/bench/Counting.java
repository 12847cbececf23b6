package io.hopcount.bench;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.HdrHistogram.Histogram;
import tools.jackson.databind.JsonNode;

/** Follows the clicks of one load into the statistics. Make it just before the load, when all earlier ones are counted. */
final class Counting {
    private static final String ANSWERED = "hopcount.clicks.answered";
    private static final long POLL_MILLIS = 200;
    private static final Duration STALLED = Duration.ofSeconds(45);

    private final Api api;
    private final String stats = "/stats?compare=false&interval=day&from=" + Instant.now();
    private final long countedBefore;
    private final long answeredBefore;

    Counting(Api api) throws IOException, InterruptedException {
        this.api = api;
        countedBefore = visits(api.get(stats));
        answeredBefore = api.metric(ANSWERED);
    }

    static long visits(JsonNode stats) {
        return stats.required("clicks").asLong() + stats.required("bots").asLong();
    }

    /** Waits until whatever was answered before now, by this process or an earlier one, is counted. */
    static void awaitPresent(Api api) throws IOException, InterruptedException {
        Instant now = Instant.now();
        while (Instant.parse(
                        api.get("/stats?from=" + now).required("countedThrough").asString())
                .isBefore(now)) {
            if (Instant.now().isAfter(now.plus(STALLED.multipliedBy(2)))) {
                throw new IOException("Counting does not catch up");
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    /** Until the given request is due, samples how long the oldest click that /stats lacks has waited, in millis. */
    Histogram delays(OpenLoop load, long untilRequest) throws IOException, InterruptedException {
        Histogram millis = new Histogram(3);
        while (System.nanoTime() - load.due(untilRequest) < 0) {
            Thread.sleep(POLL_MILLIS);
            long counted = counted();
            millis.recordValue(Math.max(0, System.nanoTime() - load.due(counted)) / 1_000_000);
        }
        return millis;
    }

    /**
     * Waits for the load's last click, and reports a fault unless each redirect was counted once.
     *
     * @param read the redirects that the generator saw
     * @param sent also the requests whose answers it did not wait for
     */
    void awaitAll(String name, long read, long sent, Report report) throws IOException, InterruptedException {
        long counted = counted();
        Instant moved = Instant.now();
        while (counted < answered() && Instant.now().isBefore(moved.plus(STALLED))) {
            Thread.sleep(POLL_MILLIS);
            long now = counted();
            moved = now > counted ? Instant.now() : moved;
            counted = now;
        }
        long answered = answered();
        report.check(
                counted == answered && read <= counted && counted <= sent,
                "%s: %,d requests sent, %,d answered, %,d answers read, but %,d counted"
                        .formatted(name, sent, answered, read, counted));
    }

    private long counted() throws IOException, InterruptedException {
        return visits(api.get(stats)) - countedBefore;
    }

    private long answered() throws IOException, InterruptedException {
        return api.metric(ANSWERED) - answeredBefore;
    }
}
