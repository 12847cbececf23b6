package io.hopcount.bench;

import static io.hopcount.bench.Figures.millis;
import static io.hopcount.bench.Figures.rate;
import static io.hopcount.bench.Figures.ratio;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;

/** Visits as fast as they are answered, followed all the way into the statistics. */
record Rush(String name, Requests visits, Rig rig) {
    static final int CONNECTIONS = 64;
    private static final String TABLE =
            "Redirects | Rate | Beside nginx | p99 | Into the statistics | Processor time a click | Memory | Path";

    static Load ofNginx(String name, Requests visits, Rig rig) throws IOException, InterruptedException {
        try (Nginx nginx = rig.startNginx()) {
            String others = "(the machine was %.0f%% busy beforehand)".formatted(100 * Usage.machineLoad());
            Load load = new Wrk(visits, nginx.port(), CONNECTIONS).run(rig.options.seconds);
            rig.report.row(TABLE, name, rate(load.perSecond()), "", millis(load.p99Micros()), "", "", "", others);
            load.checkAllSucceeded(name, rig.report);
            return load;
        }
    }

    /** Once after each start, gives the compiler and the caches their time. */
    Rush warmUp() throws IOException, InterruptedException {
        if (rig.needsWarmUp("redirects")) {
            rehearse(rig.options.warmUpSeconds);
        }
        return this;
    }

    Rush rehearse(int seconds) throws IOException, InterruptedException {
        Counting counting = new Counting(rig.api);
        awaitCounted(counting, run(seconds));
        return this;
    }

    void measure(int seconds, Load nginx, Proof proof) throws Exception {
        Usage usage = rig.product.usage();
        Counting counting = new Counting(rig.api);
        long onPathBefore = proof.counter().call();
        Duration cpuBefore = usage.cpuTime();
        Load load = run(seconds);
        Instant end = Instant.now();
        String memory = usage.memory();
        awaitCounted(counting, load);
        double secondsToCount =
                load.micros() / 1e6 + Duration.between(end, Instant.now()).toMillis() / 1e3;
        double countedPerSecond = load.answered() / secondsToCount;
        rig.report.row(
                TABLE,
                name,
                rate(load.perSecond()),
                ratio(load.perSecond(), nginx),
                millis(load.p99Micros()),
                rate(countedPerSecond) + " (" + ratio(countedPerSecond, nginx) + ")",
                "%.0f µs".formatted(usage.cpuTime().minus(cpuBefore).toNanos() / 1e3 / load.answered()),
                memory,
                proof.since(onPathBefore, load.answered(), name, rig.report));
    }

    private Load run(int seconds) throws IOException {
        return new Wrk(visits, rig.product.redirectPort, CONNECTIONS).run(seconds);
    }

    private void awaitCounted(Counting counting, Load load) throws IOException, InterruptedException {
        load.checkAllSucceeded(name, rig.report);
        counting.awaitAll(name, load.answered() - load.refused(), load.sent(), rig.report);
    }
}
