package io.hopcount.faults.fault;

import io.hopcount.faults.cluster.Broker;
import io.hopcount.faults.cluster.Postgres;
import io.hopcount.faults.cluster.Redis;
import io.hopcount.faults.cluster.Wait;
import io.hopcount.schemas.topic.Topics;
import java.nio.file.Files;
import java.util.List;

/** Faults of Kafka, Redis and Postgres. Each returns its proof of having fired. */
final class ServerFaults {

    private ServerFaults() {}

    /** One that has work to lose. */
    static Broker busyBroker(Scene scene) throws Exception {
        return scene.cluster()
                .kafka
                .leaderOf(scene.any(List.of(Topics.CLICKS, Topics.LINK_EVENTS, "__transaction_state")));
    }

    static void killKafka(Scene scene) throws InterruptedException {
        for (Broker broker : scene.cluster().kafka.brokers) {
            broker.kill();
        }
    }

    static String stopKafka(Scene scene) throws Exception {
        killKafka(scene);
        long before = scene.load().writer.acknowledged();
        scene.last(60, 60);
        scene.awaitWrites(1);
        long writes = scene.load().writer.acknowledged() - before;
        scene.cluster().kafka.start();
        return "all brokers were dead for a minute, in which " + writes + " writes were acknowledged";
    }

    static String emptyRedis(Scene scene) throws Exception {
        Redis redis = scene.cluster().redis;
        Wait.until("Redis holds links", () -> redis.keys() > 1);
        long keys = redis.keys();
        Wait.until("Redis is emptied", () -> redis.call("FLUSHALL").equals("+OK"));
        scene.last(1, 3);
        return keys + " keys were flushed";
    }

    /** It comes back empty, or from a snapshot whose entries are out of date. */
    static String restartRedis(Scene scene) throws Exception {
        Redis redis = scene.cluster().redis;
        boolean snapshot = scene.random().nextBoolean();
        if (snapshot) {
            Wait.until("Redis has saved", () -> redis.call("SAVE").equals("+OK"));
            scene.awaitWrites(20);
        }
        String proof = scene.kill(redis);
        Files.deleteIfExists(redis.disk.root().resolve("dump.rdb"));
        return proof + (snapshot ? ", and came back from an old snapshot" : ", and came back empty");
    }

    static String restartPostgres(Scene scene) throws Exception {
        Postgres postgres = scene.cluster().postgres;
        String startedAt = postgres.startedAt();
        long failures = scene.load().writer.failures();
        boolean crash = scene.random().nextBoolean();
        if (crash) {
            postgres.kill();
        } else {
            postgres.stop("INT");
        }
        scene.last(3, 15);
        Wait.until("a write fails", () -> scene.load().writer.failures() > failures);
        postgres.start();
        if (postgres.startedAt().equals(startedAt)) {
            throw new IllegalStateException("Postgres was not restarted");
        }
        return "Postgres was " + (crash ? "killed" : "stopped") + ", and writes failed meanwhile";
    }

    /** Postgres ends if it has no room for its log, and is then started again. */
    static String fillPostgresDisk(Scene scene) throws Exception {
        Postgres postgres = scene.cluster().postgres;
        long logged = Files.size(postgres.log);
        postgres.disk.fill();
        Wait.until("Postgres has no room", () -> postgres.loggedSince(logged).contains("No space left on device"));
        scene.last(3, 8);
        postgres.disk.free();
        Wait.until("Postgres runs", () -> {
            if (!postgres.isAlive()) {
                postgres.launch();
            }
            return !postgres.startedAt().isEmpty();
        });
        return "Postgres ran out of space";
    }
}
