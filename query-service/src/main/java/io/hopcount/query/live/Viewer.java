package io.hopcount.query.live;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyEmitter.DataWithMediaType;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

/** One open feed. Offering never blocks: a viewer that reads slowly holds up one thread of its own, and skips clicks. */
final class Viewer {
    static final int MAX_WAITING = 100;

    private final SseEmitter emitter;
    private final Executor senders;
    private final Deque<String> waiting = new ArrayDeque<>();
    private long skipped;
    private boolean greeted;
    private boolean greetingDue;
    private boolean sending;

    Viewer(SseEmitter emitter, Executor senders) {
        this.emitter = emitter;
        this.senders = senders;
    }

    synchronized void greetOnce() {
        if (!greeted) {
            greeted = true;
            greetingDue = true;
            wake();
        }
    }

    /** With nothing to offer, this sends a comment, which keeps proxies from closing the stream. */
    synchronized void offer(List<String> clicksJson, long alreadySkipped) {
        skipped += alreadySkipped;
        waiting.addAll(clicksJson);
        while (waiting.size() > MAX_WAITING) {
            waiting.removeFirst();
            skipped++;
        }
        wake();
    }

    void close() {
        senders.execute(emitter::complete);
    }

    private void wake() {
        if (!sending) {
            sending = true;
            senders.execute(this::send);
        }
    }

    private void send() {
        try {
            for (String events = take(true); events != null; events = take(false)) {
                byte[] bytes = events.getBytes(StandardCharsets.UTF_8);
                emitter.send(Set.of(new DataWithMediaType(bytes, MediaType.APPLICATION_OCTET_STREAM)));
            }
        } catch (IOException | IllegalStateException gone) {
            // The container completes the emitter, which removes the viewer. Until then nothing more is sent.
        }
    }

    /** All that waits, as one write. */
    private synchronized @Nullable String take(boolean evenIfEmpty) {
        StringBuilder events = new StringBuilder();
        if (greetingDue) {
            events.append("retry:1000\nevent:ready\ndata:{}\n\n");
        }
        if (skipped > 0) {
            events.append("event:skipped\ndata:{\"count\":").append(skipped).append("}\n\n");
        }
        waiting.forEach(json -> events.append("event:click\ndata:").append(json).append("\n\n"));
        greetingDue = false;
        skipped = 0;
        waiting.clear();
        sending = evenIfEmpty || !events.isEmpty();
        if (!sending) {
            return null;
        }
        return events.isEmpty() ? ":\n\n" : events.toString();
    }
}
