package io.hopcount.faults.load;

import io.hopcount.faults.cluster.Http;
import java.time.Duration;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A link that was acknowledged, and its versions since. Each destination names its own version, so a redirect shows how
 * current a node is. A link that answers 410 is at its last version: it is never changed again.
 */
public final class KnownLink {

    static final long NEVER = Long.MAX_VALUE;
    private static final Pattern VERSION = Pattern.compile("/v(\\d+)");

    public final String id;
    public final String code;
    private final String name;
    private final NavigableMap<Long, Long> acknowledgedAtNanos = new ConcurrentSkipListMap<>();
    private volatile long goneAtVersion = NEVER;

    KnownLink(String id, String code, String name) {
        this.id = id;
        this.code = code;
        this.name = name;
        acknowledged(1);
    }

    static String url(String name, long version) {
        return "https://example.com/" + name + "/v" + version;
    }

    static long versionIn(String location) {
        Matcher version = VERSION.matcher(location);
        return version.find() ? Long.parseLong(version.group(1)) : -1;
    }

    /** The destination at a version. Ending a link leaves it as it was. */
    public String url(long version) {
        return url(name, Math.min(version, goneAtVersion - 1));
    }

    /** Whether this is a redirect to one of its destinations. */
    boolean leadsWhere(Http.Reply reply) {
        return reply.status() == 302 && reply.location().startsWith(url(versionIn(reply.location())) + "?");
    }

    void acknowledged(long version) {
        acknowledgedAtNanos.putIfAbsent(version, System.nanoTime());
    }

    public long version() {
        return acknowledgedAtNanos.lastKey();
    }

    void aboutToEnd() {
        goneAtVersion = version() + 1;
    }

    long goneAtVersion() {
        return goneAtVersion;
    }

    /** For how long a later version had been acknowledged when a request for this one was sent. */
    Duration staleness(long version, long sentAtNanos) {
        Map.Entry<Long, Long> later = acknowledgedAtNanos.higherEntry(version);
        return later == null ? Duration.ZERO : Duration.ofNanos(Math.max(0, sentAtNanos - later.getValue()));
    }

    @Override
    public String toString() {
        return "/" + code + " (" + id + ")";
    }
}
