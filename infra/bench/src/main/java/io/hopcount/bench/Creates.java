package io.hopcount.bench;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** New links, each acknowledged only once it is on disk. */
final class Creates {
    private static final int SINGLE_CONNECTIONS = 16;
    private static final int BATCH_CONNECTIONS = 4;

    private Creates() {}

    static void measureSingle(Rig rig, Report report) throws IOException, InterruptedException {
        report.heading("Durable creates: one a request, " + SINGLE_CONNECTIONS + " connections");
        if (rig.options.warmUpSeconds > 0) {
            single(rig.product).run(rig.options.warmUpSeconds);
        }
        Load load = single(rig.product).run(rig.options.seconds);
        report.rateBesideNginx("Links", load.perSecond(), rig.nginx());
        report.latency("Latency", load);
        report.memory("Memory, at the end of the load", rig.product);
        rig.product.awaitQuiet();
    }

    private static Wrk single(Product product) {
        return new Wrk("creates.lua", product.appPort, SINGLE_CONNECTIONS, List.of(product.key, Api.runId()));
    }

    static void measureBatches(Rig rig, Report report) throws InterruptedException, ExecutionException, IOException {
        report.heading("Durable creates: " + Api.MAX_BATCH + " a request, " + BATCH_CONNECTIONS + " connections");
        linksPerSecondInBatches(rig.product.api, rig.options.warmUpSeconds);
        report.rateBesideNginx("Links", linksPerSecondInBatches(rig.product.api, rig.options.seconds), rig.nginx());
        report.memory("Memory, at the end of the load", rig.product);
        rig.product.awaitQuiet();
    }

    /** Not through wrk, since a batch answers 200 also when it refuses some of its links. */
    private static double linksPerSecondInBatches(Api api, int seconds)
            throws InterruptedException, ExecutionException {
        Instant start = Instant.now();
        Callable<Long> client = () -> {
            long links = 0;
            while (Instant.now().isBefore(start.plusSeconds(seconds))) {
                links += api.createLinks(Api.MAX_BATCH, Map.of()).size();
            }
            return links;
        };
        ExecutorService clients = Executors.newFixedThreadPool(BATCH_CONNECTIONS);
        try {
            long links = 0;
            for (Future<Long> made : clients.invokeAll(Collections.nCopies(BATCH_CONNECTIONS, client))) {
                links += made.get();
            }
            return links * 1e9 / Duration.between(start, Instant.now()).toNanos();
        } finally {
            clients.shutdown();
        }
    }
}
