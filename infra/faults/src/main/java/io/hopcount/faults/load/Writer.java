package io.hopcount.faults.load;

import io.hopcount.faults.cluster.Api;
import io.hopcount.faults.cluster.Http;
import io.hopcount.faults.cluster.Wait;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import tools.jackson.databind.JsonNode;

/** Writes as a careful client does: it sends each write again until it is acknowledged, in a way that is safe to repeat. */
public final class Writer {

    enum Ending {
        DISABLE,
        DELETE,
        TAKE_DOWN
    }

    private final Api api;
    private final Api administrator;
    private final Findings findings;
    private final Queue<KnownLink> links = new ConcurrentLinkedQueue<>();
    private final AtomicLong acknowledged = new AtomicLong();
    private final AtomicLong failures = new AtomicLong();

    Writer(Api api, Api administrator, Findings findings) {
        this.api = api;
        this.administrator = administrator;
        this.findings = findings;
    }

    KnownLink create() throws InterruptedException {
        String name = UUID.randomUUID().toString();
        Map<String, Object> body = Map.of("url", KnownLink.url(name, 1), "reuse", false);
        JsonNode made = repeat(() -> api.send("POST", "/links", body, "Idempotency-Key", name))
                .expect(201)
                .json();
        var link = new KnownLink(
                made.required("id").asString(), made.required("code").asString(), name);
        links.add(link);
        acknowledged.incrementAndGet();
        return link;
    }

    void edit(KnownLink link) throws InterruptedException {
        change(link, "PATCH", Map.of("url", link.url(link.version() + 1)));
    }

    void end(KnownLink link, Ending ending) throws InterruptedException {
        link.aboutToEnd();
        switch (ending) {
            case DISABLE -> change(link, "PATCH", Map.of("enabled", false));
            case DELETE -> change(link, "DELETE", Map.of());
            case TAKE_DOWN ->
                advance(
                        link,
                        () -> administrator.send("POST", "/takedowns", Map.of("link", link.id, "reason", "Test")));
        }
    }

    private void change(KnownLink link, String method, Map<String, Object> body) throws InterruptedException {
        String version = '"' + Long.toString(link.version()) + '"';
        advance(link, () -> api.send(method, "/links/" + link.id, body.isEmpty() ? null : body, "If-Match", version));
    }

    /** A refusal is right only if an earlier try, whose answer was lost, has made the change. */
    private void advance(KnownLink link, Callable<Http.Reply> write) throws InterruptedException {
        long next = link.version() + 1;
        Http.Reply reply = repeat(write);
        if (!reply.succeeded()) {
            Http.Reply stored = repeat(() -> api.send("GET", "/links/" + link.id + "?includeDeleted=true", null));
            if (!stored.succeeded() || stored.json().required("version").asLong() != next) {
                throw new IllegalStateException("An acknowledged write is lost: " + reply + ", and then " + stored);
            }
        }
        link.acknowledged(next);
        acknowledged.incrementAndGet();
    }

    private Http.Reply repeat(Callable<Http.Reply> request) throws InterruptedException {
        AtomicReference<Http.Reply> last = new AtomicReference<>();
        Wait.until("the API answers", () -> {
            Http.Reply reply = request.call();
            last.set(reply);
            findings.require(reply.status() != 500, "an outage is answered with 503, not 500", reply);
            boolean answered = reply.status() != Http.NO_ANSWER && reply.status() < 500;
            failures.addAndGet(answered ? 0 : 1);
            return answered;
        });
        return Objects.requireNonNull(last.get());
    }

    public Queue<KnownLink> links() {
        return links;
    }

    public long acknowledged() {
        return acknowledged.get();
    }

    /** Requests that had to be sent again. */
    public long failures() {
        return failures.get();
    }
}
