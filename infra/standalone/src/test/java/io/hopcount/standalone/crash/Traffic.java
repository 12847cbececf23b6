package io.hopcount.standalone.crash;

import io.hopcount.testing.Answer;
import io.hopcount.testing.Node;
import io.hopcount.testing.Visitor;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.springframework.core.task.SimpleAsyncTaskExecutor;

/** Creates and visits that go on until the process dies, with a record of what each client was told. */
final class Traffic {
    /** Header text only, from the ranges that are set aside for documentation. */
    static final List<String> ADDRESSES = List.of("203.0.113.77", "2001:db8:85a3:1f2e:7c41:9d03:5be6:a718");

    private static final int VISITORS = 4;
    private static final int CREATORS = 2;
    /** A visitor takes these in turn, so its last answered visit is not on the link that is left in doubt. */
    private static final int LINKS_A_VISITOR = 3;

    record Link(String id, String code, String url) {}

    record Visits(Link link, AtomicLong answered, AtomicLong unanswered) {}

    final Queue<Link> acknowledged = new ConcurrentLinkedQueue<>();
    final Queue<Visits> visits = new ConcurrentLinkedQueue<>();
    private final Node node;

    Traffic(Node node) {
        this.node = node;
    }

    /** Completes once every client has lost the server; exceptionally if one was given a wrong answer. */
    CompletableFuture<Void> runUntilServerDies() {
        List<Runnable> clients = new ArrayList<>(Collections.nCopies(CREATORS, this::keepCreating));
        for (int n = 0; n < VISITORS; n++) {
            Visitor visitor = node.visitor().from(ADDRESSES.get(n % ADDRESSES.size()));
            List<Visits> own = Stream.generate(() -> new Visits(create(), new AtomicLong(), new AtomicLong()))
                    .limit(LINKS_A_VISITOR)
                    .toList();
            visits.addAll(own);
            clients.add(() -> keepVisiting(visitor, own));
        }
        return CompletableFuture.allOf(clients.stream()
                .map(new SimpleAsyncTaskExecutor()::submitCompletable)
                .toArray(CompletableFuture[]::new));
    }

    long answered() {
        return visits.stream().mapToLong(link -> link.answered().get()).sum();
    }

    private Link create() {
        String url = "https://example.com/" + UUID.randomUUID();
        Answer answer = node.api().post("/links", Map.of("url", url)).expect(201);
        Link link = new Link(answer.text("id"), answer.text("code"), url);
        acknowledged.add(link);
        return link;
    }

    private void keepCreating() {
        try {
            while (true) {
                create();
            }
        } catch (UncheckedIOException serverDied) {
            // A create that got no answer may or may not exist, so there is nothing to note.
        }
    }

    private static void keepVisiting(Visitor visitor, List<Visits> own) {
        for (int n = 0; ; n++) {
            Visits target = own.get(n % own.size());
            try {
                visitor.get("/" + target.link().code()).expect(302);
                target.answered().incrementAndGet();
            } catch (UncheckedIOException serverDied) {
                if (!(serverDied.getCause() instanceof ConnectException)) {
                    target.unanswered().incrementAndGet();
                }
                return;
            }
        }
    }
}
