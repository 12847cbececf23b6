package io.hopcount.query.lookup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.query.redirect.TestLink;
import io.hopcount.schemas.redirect.CodeEntry;
import io.hopcount.schemas.redirect.CodeKey;
import io.hopcount.standalone.servers.RedisCluster;
import io.hopcount.standalone.servers.RedisProcess;
import io.hopcount.testing.Api;
import io.hopcount.testing.QueryNode;
import io.hopcount.testing.Stack;
import io.lettuce.core.api.sync.RedisCommands;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.util.unit.DataSize;

class RedisFailoverIT {
    private final Stack stack = Stack.shared();
    private final Api api = stack.newWorkspace();

    @TempDir
    private Path folder;

    @Test
    void aNodeStartsWithoutItsClusterAndFollowsAFailover() throws Exception {
        RedisCluster cluster = new RedisCluster(folder);
        try (QueryNode node = startNode(cluster.clientSettings())) {
            node.visitor().get(TestLink.create(api, Map.of()).path()).expect(302);
            cluster.start();
            RedisProcess first = cluster.nodes().get(0);
            RedisProcess replica = cluster.addReplica(first);
            awaitUse(node, first);
            aShardThatFellBehindIsNotBelieved(node, cluster.nodes().get(1));

            cluster.nodes().forEach(each -> each.call(redis -> redis.configSet("cluster-node-timeout", "1000")));
            first.stop();
            replica.awaitInfo("role:master");

            awaitUse(node, replica);
        } finally {
            cluster.stop();
        }
    }

    @Test
    void aNodeLeavesAPrimaryThatHangsForTheOneThatSentinelChooses() throws Exception {
        RedisProcess primary = new RedisProcess(folder, "");
        RedisProcess replica = new RedisProcess(folder, "replicaof 127.0.0.1 " + primary.port());
        RedisProcess sentinel =
                new RedisProcess(folder, """
                sentinel monitor links 127.0.0.1 %d 1
                sentinel auth-pass links %s
                sentinel down-after-milliseconds links 2000
                sentinel failover-timeout links 5000
                """.formatted(primary.port(), RedisProcess.PASSWORD), "--sentinel");
        try (QueryNode node = startNode(Map.of(
                "spring.data.redis.sentinel.master",
                "links",
                "spring.data.redis.sentinel.nodes",
                sentinel.address(),
                "spring.data.redis.sentinel.password",
                RedisProcess.PASSWORD,
                "spring.data.redis.password",
                RedisProcess.PASSWORD))) {
            primary.start();
            replica.start();
            replica.awaitInfo("master_link_status:up");
            sentinel.start();
            sentinel.awaitInfo("slaves=1");
            awaitUse(node, primary);

            primary.call(redis -> redis.clientPause(Duration.ofMinutes(5).toMillis()));
            node.visitor().get(TestLink.create(api, Map.of()).path()).expect(302);
            replica.awaitInfo("role:master");

            awaitUse(node, replica);
        } finally {
            sentinel.stop();
            replica.stop();
            primary.stop();
        }
    }

    private QueryNode startNode(Map<String, String> redis) {
        Map<String, String> settings = new HashMap<>(redis);
        settings.put("hopcount.rate-limit-enabled", "true");
        return stack.startQueryNode(settings);
    }

    /** Until the node keeps both links and rate limits on this server. Any one key may belong to another shard. */
    private void awaitUse(QueryNode node, RedisProcess server) {
        server.call(RedisCommands::flushall);
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(200))
                .untilAsserted(() -> {
                    Api caller = stack.newWorkspace();
                    TestLink link = TestLink.create(caller, Map.of("code", TestLink.unique("shared")));
                    node.visitor().get(link.path()).expect(302);
                    caller.at(node).get("/links").expect(200);

                    List<String> keys = server.call(redis -> redis.keys("*"));
                    assertThat(keys).anyMatch(key -> key.startsWith("hopcount:limit:") && !key.endsWith(":salt"));
                    List<CodeKey> cached = keys.stream()
                            .filter(key -> key.contains("/shared"))
                            .map(key -> CodeKey.of("", key.substring(key.indexOf('/') + 1)))
                            .toList();
                    assertThat(node.bean(RedisCodes.class).read(cached)).isNotEmpty();
                });
    }

    private static void aShardThatFellBehindIsNotBelieved(QueryNode node, RedisProcess shard) {
        RedisCodes codes = new RedisCodes(
                node.bean(ReactiveStringRedisTemplate.class),
                node.bean(RedisLine.class),
                new LookupSettings(DataSize.ofMegabytes(1), Duration.ofMinutes(5)));
        codes.use("behind", 0);
        List<CodeKey> keys =
                IntStream.range(0, 50).mapToObj(i -> CodeKey.of("", "menu" + i)).toList();
        await().until(() -> codes.project(atVersion(keys, 1), 0, 1).isPresent());
        Map<String, String> earlier = new HashMap<>();
        shard.call(redis -> {
            redis.keys("hopcount:behind:*").forEach(key -> earlier.put(key, redis.get(key)));
            return null;
        });
        await().until(() -> codes.project(atVersion(keys, 2), 1, 2).isPresent());
        codes.require(2);

        earlier.forEach((key, value) -> shard.call(redis -> redis.set(key, value)));

        await().untilAsserted(() -> assertThat(codes.project(List.of(), 2, 2)).hasValue(1));
        await().untilAsserted(() -> assertThat(codes.read(keys).values())
                .hasSizeBetween(1, keys.size() - 1)
                .allMatch(entry -> entry.version() == 2));
    }

    private static List<CodeEntry> atVersion(List<CodeKey> keys, long version) {
        return keys.stream().map(key -> new CodeEntry(key, version, List.of())).toList();
    }
}
