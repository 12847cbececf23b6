package io.hopcount.faults.fault;

import static io.hopcount.faults.fault.Part.ANALYTICS;
import static io.hopcount.faults.fault.Part.COMMAND;
import static io.hopcount.faults.fault.Part.KAFKA;
import static io.hopcount.faults.fault.Part.POSTGRES;
import static io.hopcount.faults.fault.Part.QUERY;
import static io.hopcount.faults.fault.Part.REDIS;

import java.util.Collections;
import java.util.Locale;
import java.util.Set;

@SuppressWarnings("ImmutableEnumChecker") // The sets are unmodifiable.
public enum Fault {
    KILL_QUERY(QUERY),
    PAUSE_QUERY(QUERY),
    FREEZE_QUERY(QUERY),
    KILL_COMMAND(COMMAND),
    PAUSE_COMMAND(COMMAND),
    KILL_RELAY(COMMAND),
    PAUSE_RELAY(COMMAND),
    KILL_ANALYTICS(ANALYTICS),
    PAUSE_ANALYTICS(ANALYTICS),
    KILL_BROKER(KAFKA),
    PAUSE_BROKER(KAFKA),
    EMPTY_REDIS(REDIS),
    RESTART_REDIS(REDIS),
    RESTART_POSTGRES(POSTGRES),
    PAUSE_POSTGRES(POSTGRES),
    FILL_POSTGRES_DISK(POSTGRES),
    FILL_DISK(QUERY),
    FILL_JOURNAL(KAFKA, QUERY),
    STOP_KAFKA(KAFKA),
    COLD_START(KAFKA, REDIS, QUERY),
    RESTART_IN_TURN(COMMAND, QUERY, ANALYTICS),
    RESTORE(Part.values());

    private final Set<Part> parts;

    Fault(Part... parts) {
        this.parts = Set.of(parts);
    }

    /** Returns its proof of having fired, once what it broke is running again. */
    public String inflict(Scene scene) throws Exception {
        var cluster = scene.cluster();
        return switch (this) {
            case KILL_QUERY -> scene.kill(scene.any(cluster.queries));
            // It wakes up with old versions still to read, which the other node has long since replaced in Redis.
            case PAUSE_QUERY -> scene.pause(scene.any(cluster.queries), 4, 14);
            // For longer than a change may take, so that it must doubt its memory when it wakes.
            case FREEZE_QUERY -> scene.pause(scene.any(cluster.queries), 35, 40);
            case KILL_COMMAND -> scene.kill(ServiceFaults.relay(cluster, false));
            case PAUSE_COMMAND -> scene.pause(ServiceFaults.relay(cluster, false), 4, 14);
            case KILL_RELAY -> ServiceFaults.killRelay(scene);
            case PAUSE_RELAY -> ServiceFaults.pauseRelay(scene);
            case KILL_ANALYTICS -> scene.kill(scene.any(cluster.analytics));
            case PAUSE_ANALYTICS -> ServiceFaults.pauseAnalytics(scene);
            case KILL_BROKER -> scene.kill(ServerFaults.busyBroker(scene));
            case PAUSE_BROKER -> scene.pause(ServerFaults.busyBroker(scene), 5, 15);
            case EMPTY_REDIS -> ServerFaults.emptyRedis(scene);
            case RESTART_REDIS -> ServerFaults.restartRedis(scene);
            case RESTART_POSTGRES -> ServerFaults.restartPostgres(scene);
            case PAUSE_POSTGRES -> scene.pause(cluster.postgres, 8, 16);
            case FILL_POSTGRES_DISK -> ServerFaults.fillPostgresDisk(scene);
            case FILL_DISK -> ServiceFaults.fillDisk(scene);
            case FILL_JOURNAL -> ServiceFaults.fillJournal(scene);
            case STOP_KAFKA -> ServerFaults.stopKafka(scene);
            case COLD_START -> ServiceFaults.coldStart(scene);
            case RESTART_IN_TURN -> ServiceFaults.restartInTurn(scene);
            case RESTORE -> ServiceFaults.restore(scene);
        };
    }

    public boolean canOverlap(Fault other) {
        return Collections.disjoint(parts, other.parts);
    }

    /** These take half a minute or more, so they only ever lead a round. */
    public boolean isLong() {
        return parts.size() > 1
                || Set.of(STOP_KAFKA, PAUSE_RELAY, PAUSE_ANALYTICS, FREEZE_QUERY)
                        .contains(this);
    }

    public boolean touchesPostgres() {
        return parts.contains(POSTGRES);
    }

    public boolean dropsClicks() {
        return this == FILL_DISK || this == FILL_JOURNAL;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
