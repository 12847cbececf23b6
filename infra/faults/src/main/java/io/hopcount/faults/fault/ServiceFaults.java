package io.hopcount.faults.fault;

import io.hopcount.faults.cluster.Cluster;
import io.hopcount.faults.cluster.Member;
import io.hopcount.faults.cluster.Service;
import io.hopcount.faults.cluster.Wait;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Faults of Hopcount's own processes. Each returns its proof of having fired. */
final class ServiceFaults {

    private static final String DROPPED = "hopcount_clicks_dropped_total";
    private static final int BURST = 500;

    private ServiceFaults() {}

    static Service relay(Cluster cluster, boolean active) throws InterruptedException {
        List<String> holder = new ArrayList<>();
        Wait.until("a relay is active", () -> holder.addAll(cluster.postgres.relays()));
        return cluster.commands.stream()
                .filter(node -> holder.contains(node.name) == active)
                .findFirst()
                .orElseThrow();
    }

    static String killRelay(Scene scene) throws Exception {
        Service relay = relay(scene.cluster(), true);
        relay.kill();
        String proof = awaitSuccessor(scene.cluster(), relay);
        relay.start();
        return proof;
    }

    /** Until Postgres has taken its lock away, so that it wakes up to find a successor. */
    static String pauseRelay(Scene scene) throws Exception {
        Service relay = relay(scene.cluster(), true);
        relay.pause();
        String proof = awaitSuccessor(scene.cluster(), relay);
        scene.last(1, 3);
        relay.resume();
        return proof;
    }

    private static String awaitSuccessor(Cluster cluster, Service relay) throws InterruptedException {
        Wait.until(
                "another relay takes over",
                () -> cluster.postgres.relays().stream().anyMatch(name -> !name.equals(relay.name)));
        return "the lock passed from " + relay + " to the other node";
    }

    /** Until the other node does all of the counting, so that it wakes up a zombie. */
    static String pauseAnalytics(Scene scene) throws Exception {
        Service node = scene.any(scene.cluster().analytics);
        node.pause();
        Instant paused = Instant.now();
        scene.load().awaitCountedThrough(paused.plusSeconds(1));
        node.resume();
        return "counting went on without %s after %d s"
                .formatted(node, Duration.between(paused, Instant.now()).toSeconds());
    }

    static String restartInTurn(Scene scene) throws Exception {
        for (Service node : scene.cluster().services()) {
            long logged = Files.size(node.log);
            node.stop("TERM");
            if (!node.loggedSince(logged).contains("Graceful shutdown complete")) {
                throw new IllegalStateException(node + " did not drain");
            }
            node.start();
        }
        return "all six drained on SIGTERM";
    }

    /** The node is killed with clicks in its journal that Kafka has not seen, and must serve without either server. */
    static String coldStart(Scene scene) throws Exception {
        Cluster cluster = scene.cluster();
        Service node = scene.any(cluster.queries);
        ServerFaults.killKafka(scene);
        cluster.redis.kill();
        scene.awaitAnswers(node, 50);
        node.kill();
        node.launch();
        long answers = scene.awaitAnswers(node, 100);
        cluster.redis.start();
        cluster.kafka.start();
        return node + " started without Kafka and Redis, and answered " + answers + " direct visits";
    }

    static String fillJournal(Scene scene) throws Exception {
        List<Service> nodes = scene.cluster().queries;
        double before = dropped(nodes);
        for (Member broker : scene.cluster().kafka.brokers) {
            broker.pause();
        }
        while (dropped(nodes) < before + BURST) {
            scene.load().burst(BURST);
        }
        for (Member broker : scene.cluster().kafka.brokers) {
            broker.resume();
        }
        return "with Kafka frozen, the journals dropped %.0f clicks".formatted(dropped(nodes) - before);
    }

    /** Half of the time the node is also killed, and must start on the full disk. */
    static String fillDisk(Scene scene) throws Exception {
        Service node = scene.any(scene.cluster().queries);
        double before = node.metric(DROPPED);
        node.disk.fill();
        Wait.until(node + " drops clicks", () -> node.metric(DROPPED) > before + 100);
        String proof = node + " had no byte left, and dropped clicks";
        if (scene.random().nextBoolean()) {
            proof += "; then " + scene.kill(node);
        }
        node.disk.free();
        return proof;
    }

    private static double dropped(List<Service> nodes) throws InterruptedException {
        double dropped = 0;
        for (Service node : nodes) {
            dropped += node.metric(DROPPED);
        }
        return dropped;
    }

    /**
     * Backs up while clicks are waiting to be counted, loses every server and disk, and restores. The clients hold
     * still meanwhile, so all that they were told must be in the backup.
     */
    static String restore(Scene scene) throws Exception {
        Cluster cluster = scene.cluster();
        for (Service node : cluster.analytics) {
            node.kill();
        }
        scene.awaitWrites(20);
        scene.load().pause();
        Path backup = cluster.site.work().resolve("backup.zip");
        cluster.operate("backup", backup);
        for (Member member : cluster.members()) {
            if (!member.equals(cluster.gateway)) {
                member.destroy();
            }
        }
        cluster.postgres.start();
        cluster.redis.start();
        cluster.kafka.start();
        cluster.operate("restore", backup);
        for (Service node : cluster.services()) {
            node.launch();
        }
        cluster.awaitReady();
        scene.load().resume();
        return "every disk was wiped, and a backup of " + Files.size(backup) / 1024 + " kB restored";
    }
}
