package io.hopcount.bench;

import static io.hopcount.bench.Figures.millis;
import static io.hopcount.bench.Figures.rate;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import org.HdrHistogram.Histogram;

/** The standard workload at a fixed rate, alone and beside other work. */
final class Latency {
    static final int BUSY = 15_000;
    private static final int ORDINARY = 4_000;
    private static final int VIEWERS = 200;
    private static final String TABLE =
            "At a fixed rate | p50 | p99 | p99.9 | Click to statistics: median, longest | Meanwhile";

    private Latency() {}

    static void atFixedRates(Rig rig) throws Exception {
        Redirects.warmed(rig);
        for (int perSecond : List.of(ORDINARY, BUSY)) {
            try (Nginx nginx = rig.startNginx();
                    OpenLoop load = new OpenLoop(rig.visits(), nginx.port(), perSecond, rig.options.seconds / 2 + 1)) {
                rig.report.check(load.redirected() == load.total, "nginx left requests without a redirect");
                row("nginx, " + rate(perSecond), load.takeMicros(), "", "", rig);
            }
            measure(rate(perSecond), perSecond, () -> "", rig);
        }
    }

    /** wrk asks for made-up codes as fast as it can, and starts a second before the real visitors. */
    static void besideScan(Rig rig) throws Exception {
        Redirects.warmed(rig);
        Requests unknown = Requests.write(
                rig.scratch.resolve("scan"),
                Visitors.visiting(visitor -> Integer.toString(Integer.reverse(visitor) >>> 14, 36) + Requests.NUMBER));
        Wrk wrk = new Wrk(unknown, rig.product.redirectPort, Rush.CONNECTIONS);
        Proof proof = Proof.lookedUpIn("postgres", Proof.NEARLY_ALL, rig.api);
        long before = proof.counter().call();
        FutureTask<Load> scanning = new FutureTask<>(() -> wrk.run(rig.options.seconds + 2));
        new Thread(scanning).start();
        Thread.sleep(1_000);
        Callable<String> scanned = () -> {
            Load scan = scanning.get();
            return rate(scan.refused() * 1e6 / scan.micros()) + " unknown codes, "
                    + proof.since(before, scan.refused(), "The scan", rig.report);
        };
        measure(rate(ORDINARY) + " beside a scan", ORDINARY, scanned, rig);
    }

    static void besideViewers(Rig rig) throws Exception {
        Redirects.warmed(rig);
        try (Viewers viewers = new Viewers(VIEWERS, rig.product)) {
            String name = rate(ORDINARY) + " with " + VIEWERS + " viewers of the live feed";
            measure(name, ORDINARY, () -> viewers.summary(rig.report), rig);
        }
    }

    static String delays(Histogram millis) {
        return Figures.seconds(Duration.ofMillis(millis.getValueAtPercentile(50))) + ", "
                + Figures.seconds(Duration.ofMillis(millis.getMaxValue()));
    }

    private static void measure(String name, int perSecond, Callable<String> meanwhile, Rig rig) throws Exception {
        Counting counting = new Counting(rig.api);
        try (OpenLoop load = new OpenLoop(rig.visits(), rig.product.redirectPort, perSecond, rig.options.seconds)) {
            Histogram delays = counting.delays(load, load.total);
            rig.report.check(load.redirected() == load.total, name + ": some requests got no redirect");
            row(name, load.takeMicros(), delays(delays), meanwhile.call(), rig);
            counting.awaitAll(name, load.redirected(), load.total, rig.report);
        }
    }

    private static void row(String name, Histogram micros, String delays, String meanwhile, Rig rig) {
        rig.report.row(
                TABLE,
                name,
                millis(micros.getValueAtPercentile(50)),
                millis(micros.getValueAtPercentile(99)),
                millis(micros.getValueAtPercentile(99.9)),
                delays,
                meanwhile);
    }
}
