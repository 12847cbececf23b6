package io.hopcount.query.live;

import io.hopcount.background.Loop;
import io.hopcount.problems.ApiProblem;
import io.hopcount.query.stats.request.Selection;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/** Who is watching what on this node. */
@Component
class Audience {
    private static final int MAX_VIEWERS = 1000;
    /** So that one workspace cannot take every place. */
    private static final int MAX_VIEWERS_OF_WORKSPACE = 250;
    /** Reconnecting checks the caller again, so a revoked key or an ended session watches no longer than this. */
    private static final Duration STREAM_LIFETIME = Duration.ofMinutes(5);

    private final Map<Viewer, Selection> viewers = new HashMap<>();
    private final ExecutorService senders = Loop.daemonThreads("live-sender");

    Audience(MeterRegistry meters) {
        meters.gauge("hopcount.live.viewers", viewers, Map::size);
    }

    synchronized SseEmitter join(Selection selection) {
        long colleagues = viewers.values().stream()
                .filter(other -> other.workspaceId().equals(selection.workspaceId()))
                .count();
        if (viewers.size() >= MAX_VIEWERS || colleagues >= MAX_VIEWERS_OF_WORKSPACE) {
            String detail = "The live feed takes %d viewers for a workspace and %d in all."
                    .formatted(MAX_VIEWERS_OF_WORKSPACE, MAX_VIEWERS);
            throw new ApiProblem(HttpStatus.TOO_MANY_REQUESTS, null, detail).retryAfter(Duration.ofSeconds(15));
        }
        SseEmitter emitter = new SseEmitter(STREAM_LIFETIME.toMillis());
        Viewer viewer = new Viewer(emitter, senders);
        emitter.onTimeout(emitter::complete);
        emitter.onCompletion(() -> leave(viewer));
        viewers.put(viewer, selection);
        viewer.offer(List.of(), 0);
        notifyAll();
        return emitter;
    }

    synchronized void awaitViewer() throws InterruptedException {
        while (viewers.isEmpty()) {
            wait();
        }
    }

    /** Viewers of the same thing share the work of choosing and encoding clicks. */
    synchronized Map<Selection, List<Viewer>> bySelection() {
        Map<Selection, List<Viewer>> groups = new HashMap<>();
        viewers.forEach((viewer, selection) ->
                groups.computeIfAbsent(selection, first -> new ArrayList<>()).add(viewer));
        return groups;
    }

    /** A graceful shutdown would otherwise wait for the open streams. */
    @EventListener(ContextClosedEvent.class)
    synchronized void closeAll() {
        viewers.keySet().forEach(Viewer::close);
    }

    private synchronized void leave(Viewer viewer) {
        viewers.remove(viewer);
    }
}
