package io.hopcount.faults;

import io.hopcount.faults.audit.ClickAudit;
import io.hopcount.faults.audit.WriteAudit;
import io.hopcount.faults.cluster.Cluster;
import io.hopcount.faults.fault.Fault;
import io.hopcount.faults.fault.Scene;
import io.hopcount.faults.load.Findings;
import io.hopcount.faults.load.Load;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** One seed: it decides the faults, their victims and their timing. The machine decides the rest. */
record Seed(long number, List<Round> rounds, Random random) {

    private static final int MAX_DELAY_MILLIS = 3000;

    private static final int CALM_MILLIS = 2000;

    /** @param calmStaleness how far behind a node was at most before the first fault. Reported, since it depends on the machine */
    record Result(int faults, long writes, Duration calmStaleness, ClickAudit.Result clicks) {}

    Result run(Cluster cluster, Findings findings) throws Exception {
        Instant since = Instant.now();
        Load load = new Load(cluster, number, findings);
        ClickAudit clicks = new ClickAudit(cluster, load, since);
        Thread.sleep(CALM_MILLIS);
        Duration calmStaleness = load.takeWorstStaleness();
        for (Round round : rounds) {
            load.postgresInDoubt |= round.faults().stream().anyMatch(Fault::touchesPostgres);
            inflict(round, cluster, load);
            cluster.awaitReady();
            load.awaitCached();
            Progress.say(
                    "  a node was at most %.1f s behind an acknowledged change",
                    load.takeWorstStaleness().toMillis() / 1000.0);
        }
        load.stop();
        WriteAudit.run(cluster, load, since);
        List<Fault> faults =
                rounds.stream().flatMap(round -> round.faults().stream()).toList();
        return new Result(
                faults.size(),
                load.writer.acknowledged(),
                calmStaleness,
                clicks.run(faults.stream().anyMatch(Fault::dropsClicks)));
    }

    private void inflict(Round round, Cluster cluster, Load load) throws Exception {
        List<Callable<Fault>> faults = new ArrayList<>();
        for (Fault fault : round.faults()) {
            Scene scene = new Scene(cluster, load, new Random(random.nextLong()));
            faults.add(() -> {
                Thread.sleep(scene.random().nextInt(MAX_DELAY_MILLIS));
                Progress.say("  %s", fault);
                Progress.say("  %s is over: %s", fault, fault.inflict(scene));
                return fault;
            });
        }
        ExecutorService threads = Executors.newCachedThreadPool();
        for (Future<Fault> fault : threads.invokeAll(faults)) {
            fault.get();
        }
        threads.shutdown();
    }
}
