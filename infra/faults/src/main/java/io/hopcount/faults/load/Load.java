package io.hopcount.faults.load;

import io.hopcount.faults.cluster.Api;
import io.hopcount.faults.cluster.Cluster;
import io.hopcount.faults.cluster.Gateway;
import io.hopcount.faults.cluster.Http;
import io.hopcount.faults.cluster.Wait;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import tools.jackson.databind.JsonNode;

/**
 * One seed's clients, in a workspace of their own. A few lasting links are edited all the time and visited through the
 * gateway. Others are created, visited, and then disabled, deleted or taken down.
 */
public final class Load {

    private static final int LASTING_LINKS = 8;
    private static final int VISITORS = 4;
    private static final int MAX_ENDING_LINKS = 20;

    /** As long as the journal keeps, so that a burst fills it soon. */
    private static final String LONG_AGENT = Visits.BROWSER + " " + "x".repeat(400);

    private interface Step {
        void take(Random random) throws InterruptedException;
    }

    public final Api api;
    public final String workspaceId;
    public final Findings findings;
    public final Writer writer;
    public final Visits visits = new Visits();
    public final List<NodeWatch> nodes;

    private final RedisWatch redis;
    private final List<KnownLink> lasting = new ArrayList<>();
    private final List<KnownLink> ending = new CopyOnWriteArrayList<>();
    private final ExecutorService clients = Executors.newCachedThreadPool();
    private final ReadWriteLock working = new ReentrantReadWriteLock(true);

    /** Once a round has broken Postgres, a link that is in no cache may get 503. */
    public volatile boolean postgresInDoubt;

    public Load(Cluster cluster, long seed, Findings findings) throws InterruptedException {
        this.findings = findings;
        JsonNode workspace = cluster.administrator()
                .send("POST", "/workspaces", Map.of("name", "Seed " + seed))
                .expect(201)
                .json();
        workspaceId = workspace.required("id").asString();
        api = new Api(workspace.required("key").asString());
        writer = new Writer(api, cluster.administrator(), findings);
        redis = new RedisWatch(cluster.redis, findings);
        nodes = cluster.queries.stream()
                .map(node -> new NodeWatch(node, visits, findings))
                .toList();
        for (int i = 0; i < LASTING_LINKS; i++) {
            lasting.add(writer.create());
        }
        awaitCached();
        begin(new Random(seed));
    }

    private void begin(Random seeds) {
        for (int i = 0; i < VISITORS; i++) {
            repeat(seeds, 25, random -> visitThroughGateway(any(lasting, random), Visits.BROWSER));
        }
        for (NodeWatch node : nodes) {
            repeat(seeds, 25, random -> node.look(any(lasting, random)));
            repeat(seeds, 100, random -> lookAtEnding(node));
        }
        repeat(seeds, 100, random -> writer.edit(any(lasting, random)));
        repeat(seeds, 200, random -> writer.create());
        repeat(seeds, 500, this::createAndEnd);
        clients.execute(() -> loop(new Random(0), 200, random -> redis.watch()));
    }

    private void visitThroughGateway(KnownLink link, String agent) throws InterruptedException {
        Http.Reply reply = visits.visit(Gateway.REDIRECTS, link, agent);
        findings.require(link.leadsWhere(reply), "through the gateway, a cached link always redirects", reply);
    }

    private void createAndEnd(Random random) throws InterruptedException {
        ending.removeIf(link ->
                ending.size() > MAX_ENDING_LINKS / 2 && nodes.stream().allMatch(node -> node.hasSeenTheEndOf(link)));
        if (ending.size() < MAX_ENDING_LINKS) {
            boolean postgresWasUp = !postgresInDoubt;
            KnownLink link = writer.create();
            Http.Reply first = visits.visit(Gateway.REDIRECTS, link, Visits.BROWSER);
            boolean excused = first.status() == 503 && (!postgresWasUp || postgresInDoubt);
            findings.require(
                    link.leadsWhere(first) || excused, "a link that is in no cache needs only Postgres", first);
            for (NodeWatch node : nodes) {
                node.look(link);
            }
            ending.add(link);
            writer.end(link, any(List.of(Writer.Ending.values()), random));
        }
    }

    private void lookAtEnding(NodeWatch node) throws InterruptedException {
        for (KnownLink link : ending) {
            node.look(link);
            Thread.sleep(25);
        }
    }

    /** Visits at full speed, with long agents. */
    public void burst(int count) throws InterruptedException {
        for (int i = 0; i < count; i++) {
            visitThroughGateway(lasting.get(i % lasting.size()), LONG_AGENT);
        }
    }

    /** Waits until every node has every lasting link in its memory. */
    public void awaitCached() throws InterruptedException {
        for (NodeWatch node : nodes) {
            for (KnownLink link : lasting) {
                Wait.until("a node redirects " + link, () -> node.look(link) > 0);
            }
        }
    }

    public void awaitCountedThrough(Instant time) throws InterruptedException {
        Wait.until(
                "counting has passed " + time,
                () -> Instant.parse(
                                api.read("/stats").required("countedThrough").asString())
                        .isAfter(time));
    }

    public Duration takeWorstStaleness() {
        return nodes.stream()
                .map(NodeWatch::takeWorstStaleness)
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    /** Returns once no request is under way. The same thread must resume. */
    public void pause() {
        working.writeLock().lock();
    }

    public void resume() {
        working.writeLock().unlock();
    }

    public void stop() {
        pause();
        clients.shutdownNow();
        findings.require(redis.writes() > 0, "the suite sees what is written to Redis", "It saw no entry");
    }

    private void repeat(Random seeds, long pauseMillis, Step step) {
        Random own = new Random(seeds.nextLong());
        clients.execute(() -> loop(own, pauseMillis, random -> {
            working.readLock().lockInterruptibly();
            try {
                step.take(random);
            } finally {
                working.readLock().unlock();
            }
        }));
    }

    private void loop(Random random, long pauseMillis, Step step) {
        try {
            while (true) {
                step.take(random);
                Thread.sleep(pauseMillis);
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException failure) {
            findings.broken("a client can go on", failure.toString());
        }
    }

    public static <T> T any(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
