package io.hopcount.bench;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The standard workload, followed all the way into the statistics. */
final class Redirects {
    private static final long POLL_MILLIS = 100;
    /** How long the count must stand still to be final: once it has every answered request, and while it has not. */
    private static final Duration SETTLED = Duration.ofSeconds(3);

    private static final Duration STALLED = Duration.ofSeconds(30);

    private Redirects() {}

    static void measure(Rig rig, Report report) throws IOException, InterruptedException {
        report.heading("Redirects: " + Rig.REDIRECT_CONNECTIONS + " connections, every click journalled and counted");
        follow(Rig.PLAIN, rig, report);
    }

    /** A fifth of the visitors match the first rule; the rest are tried against the second, and most are then split. */
    static void measureRouted(Rig rig, Report report) throws IOException, InterruptedException {
        report.heading("Redirects of links that have two rules and a split");
        rig.createLinks(
                "routed",
                Map.of(
                        "rules",
                                List.of(
                                        Map.of("name", "ios", "url", "https://example.com/ios", "os", List.of("iOS")),
                                        Map.of(
                                                "name",
                                                "dach",
                                                "url",
                                                "https://example.com/de",
                                                "countries",
                                                List.of("AT", "CH", "DE"))),
                        "variants",
                                List.of(
                                        Map.of("name", "a", "url", "https://example.com/a", "weight", 1),
                                        Map.of("name", "b", "url", "https://example.com/b", "weight", 1))));
        follow("routed", rig, report);
    }

    private static void follow(String set, Rig rig, Report report) throws IOException, InterruptedException {
        Api api = rig.product.api;
        Wrk visits = rig.visits(rig.product.redirectPort, set);
        long before = api.countedVisits();
        if (rig.options.warmUpSeconds > 0) {
            before = awaitCounted(
                            api, before + visits.run(rig.options.warmUpSeconds).answered())
                    .total();
        }

        Duration cpuBefore = rig.product.cpuTime();
        Load load = visits.run(rig.options.seconds);
        Instant end = Instant.now();
        report.rateBesideNginx("Redirects", load.perSecond(), rig.nginx());
        report.latency("Latency", load);
        report.memory("Memory, at the end of the load", rig.product);

        Count count = awaitCounted(api, before + load.answered() - load.refused());
        long counted = count.total() - before;
        Duration lag = Duration.between(end, count.reached());
        double seconds = load.micros() / 1e6 + lag.toMillis() / 1e3;
        report.rateBesideNginx("Clicks into the statistics", counted / seconds, rig.nginx());
        report.figure("Last click counted after", lag.toMillis() + " ms");
        report.figure(
                "Processor time a click",
                String.format(
                        Locale.ROOT,
                        "%.1f microseconds",
                        rig.product.cpuTime().minus(cpuBefore).toNanos() / 1e3 / counted));
        report.figure(
                "Sent, answers read, counted",
                String.format(Locale.ROOT, "%,d; %,d; %,d", load.sent(), load.answered(), counted));
        if (counted < load.answered() - load.refused() || counted > load.sent()) {
            report.fault("the count is not between the answers read and the requests sent");
        }
    }

    private record Count(long total, Instant reached) {}

    private static Count awaitCounted(Api api, long atLeast) throws IOException, InterruptedException {
        Count last = new Count(api.countedVisits(), Instant.now());
        while (Instant.now().isBefore(last.reached().plus(last.total() >= atLeast ? SETTLED : STALLED))) {
            Thread.sleep(POLL_MILLIS);
            long total = api.countedVisits();
            if (total != last.total()) {
                last = new Count(total, Instant.now());
            }
        }
        return last;
    }
}
