package io.hopcount.faults.load;

import io.hopcount.faults.cluster.Http;
import io.hopcount.faults.cluster.Service;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Visits one query node directly, and judges what it says of each link's version. */
public final class NodeWatch {

    private static final Duration MAX_STALENESS = Duration.ofSeconds(30);

    private final Service node;
    private final Visits visits;
    private final Findings findings;
    private final Map<KnownLink, Long> seen = new ConcurrentHashMap<>();
    private final AtomicLong worstStalenessNanos = new AtomicLong();
    private final AtomicLong answers = new AtomicLong();

    NodeWatch(Service node, Visits visits, Findings findings) {
        this.node = node;
        this.visits = visits;
        this.findings = findings;
    }

    /** Returns the version that the node answered with, or 0 if it could not answer. */
    public long look(KnownLink link) throws InterruptedException {
        long before = seen.getOrDefault(link, 0L);
        long sentAt = System.nanoTime();
        Http.Reply reply = visits.visit(node.redirects, link, Visits.BROWSER);
        if (reply.status() == Http.NO_ANSWER || reply.status() == 503) {
            return 0;
        }
        long version = reply.status() == 410 ? link.goneAtVersion() : KnownLink.versionIn(reply.location());
        if (reply.status() == 410 ? version == KnownLink.NEVER : !link.leadsWhere(reply)) {
            findings.broken("a link redirects on every node from its 201", reply.toString());
            return 0;
        }
        String what = node + " answered version " + version + " of " + link;
        findings.require(version >= before, "no link goes back in time", what + " after version " + before);
        Duration staleness = link.staleness(version, sentAt);
        findings.require(
                staleness.compareTo(MAX_STALENESS) <= 0,
                "a change takes effect within 30 s",
                what + ", " + staleness + " out of date");
        worstStalenessNanos.accumulateAndGet(staleness.toNanos(), Math::max);
        seen.merge(link, version, Math::max);
        answers.incrementAndGet();
        return version;
    }

    boolean hasSeenTheEndOf(KnownLink link) {
        return seen.getOrDefault(link, 0L) == link.goneAtVersion();
    }

    /** How many visits it has answered. */
    public long answers() {
        return answers.get();
    }

    /** The most out of date that it has been since the last call. */
    Duration takeWorstStaleness() {
        return Duration.ofNanos(worstStalenessNanos.getAndSet(0));
    }
}
