package io.hopcount.standalone.servers;

import static java.util.stream.Collectors.joining;
import static org.awaitility.Awaitility.await;

import io.hopcount.standalone.host.Ports;
import io.lettuce.core.api.sync.RedisCommands;
import io.lettuce.core.cluster.SlotHash;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A real Redis Cluster of three primaries. It comes back from a stop empty. */
public final class RedisCluster implements Server {
    private static final int PRIMARIES = 3;
    private static final String CONFIG = "cluster-enabled yes\ncluster-replica-validity-factor 0";

    private final Path folder;
    private final List<RedisProcess> nodes = new ArrayList<>();
    private boolean formed;

    public RedisCluster(Path folder) throws IOException {
        this.folder = folder;
        for (int i = 0; i < PRIMARIES; i++) {
            nodes.add(new RedisProcess(folder, CONFIG));
        }
    }

    public List<RedisProcess> nodes() {
        return nodes;
    }

    @Override
    public Map<String, String> clientSettings() {
        return Map.of(
                "spring.data.redis.cluster.nodes",
                nodes.stream().map(RedisProcess::address).collect(joining(",")),
                "spring.data.redis.password",
                RedisProcess.PASSWORD);
    }

    @Override
    public void start() throws IOException, InterruptedException {
        for (RedisProcess node : nodes) {
            node.start();
        }
        for (int i = 0; !formed && i < PRIMARIES; i++) {
            int[] slots = IntStream.range(
                            SlotHash.SLOT_COUNT * i / PRIMARIES, SlotHash.SLOT_COUNT * (i + 1) / PRIMARIES)
                    .toArray();
            nodes.get(i).call(redis -> redis.clusterAddSlots(slots));
            introduce(nodes.get(i));
        }
        formed = true;
        await().until(() -> nodes.stream()
                .allMatch(node -> node.call(RedisCommands::clusterInfo).contains("cluster_state:ok")));
    }

    /** Returns once the replica has copied its primary, and every node would vote for it. */
    public RedisProcess addReplica(RedisProcess primary) throws IOException, InterruptedException {
        RedisProcess replica = new RedisProcess(folder, CONFIG);
        nodes.add(replica);
        replica.start();
        introduce(replica);
        String id = primary.call(RedisCommands::clusterMyId);
        await().ignoreExceptions().until(() -> "OK".equals(replica.call(redis -> redis.clusterReplicate(id))));
        replica.awaitInfo("master_link_status:up");
        await().until(() -> nodes.stream()
                .allMatch(node -> node.call(RedisCommands::clusterNodes).contains("slave " + id)));
        return replica;
    }

    private void introduce(RedisProcess node) {
        for (RedisProcess other : nodes) {
            node.call(redis -> redis.clusterMeet(Ports.LOOPBACK, other.port()));
        }
    }

    @Override
    public void stop() throws IOException, InterruptedException {
        for (RedisProcess node : nodes) {
            node.stop();
        }
    }
}
