package io.hopcount.standalone.backup;

import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Node;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.springframework.core.task.SimpleAsyncTaskExecutor;

/** A stream of creates and visits, with a record of what was acknowledged. */
final class Load implements AutoCloseable {
    record Link(String id, String code, String url) {}

    final List<Link> links = Collections.synchronizedList(new ArrayList<>());
    final AtomicLong visits = new AtomicLong();
    private final Node node;
    private final CompletableFuture<Void> clients;
    private volatile boolean running = true;

    Load(Node node) {
        this.node = node;
        links.add(create(node.api()));
        clients = CompletableFuture.allOf(repeat(() -> links.add(create(node.api()))), repeat(this::visit));
    }

    static Link create(Api api) {
        String url = "https://example.com/" + UUID.randomUUID();
        Answer answer = api.post("/links", Map.of("url", url, "title", "a\\b \"ü\"", "tags", List.of("kept")))
                .expect(201);
        return new Link(answer.text("id"), answer.text("code"), url);
    }

    /** The newest link, whose clicks a careless cut would keep without it, and one that every cut falls within. */
    private void visit() {
        for (int index : new int[] {links.size() - 1, 0}) {
            node.visitor().get("/" + links.get(index).code()).expect(302);
            visits.incrementAndGet();
        }
    }

    private CompletableFuture<Void> repeat(Runnable request) {
        return new SimpleAsyncTaskExecutor().submitCompletable(() -> {
            while (running) {
                request.run();
                LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
            }
        });
    }

    @Override
    public void close() {
        running = false;
        clients.join();
    }
}
