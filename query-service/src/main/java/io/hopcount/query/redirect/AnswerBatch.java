package io.hopcount.query.redirect;

import io.hopcount.query.journal.Frame;
import io.hopcount.query.journal.Journal;
import io.netty.channel.ChannelHandlerContext;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The answers that one event loop decided in one turn. Their clicks go into the journal with one write, and only then
 * do the answers leave: so a redirect that was sent is counted, whenever the process dies.
 */
final class AnswerBatch {
    private final Executor eventLoop;
    private final Journal journal;
    private final ClickRecorder recorder;
    private final Frame frame = new Frame();
    private final Queue<ChannelHandlerContext> unflushed = new ArrayDeque<>();
    private final Runnable commit = this::commit;
    private final AtomicLong busyNanos = new AtomicLong();
    private long turnStartedAt;

    AnswerBatch(Executor eventLoop, Journal journal, ClickRecorder recorder) {
        this.eventLoop = eventLoop;
        this.journal = journal;
        this.recorder = recorder;
    }

    void count(Visit visit, Answer.Redirect redirect) {
        if (frame.isFull()) {
            journal.append(frame);
        }
        frame.add(recorder.click(visit, redirect));
    }

    void flushSoon(ChannelHandlerContext connection) {
        if (unflushed.isEmpty()) {
            turnStartedAt = System.nanoTime();
            eventLoop.execute(commit);
        }
        unflushed.add(connection);
    }

    private void commit() {
        while (!unflushed.isEmpty()) {
            // Checked before each flush, since a flush runs listeners, and they might have answered another request.
            if (frame.clicks() > 0) {
                journal.append(frame);
            }
            unflushed.remove().flush();
        }
        busyNanos.addAndGet(System.nanoTime() - turnStartedAt);
    }

    /** For how long, in all, an answer has been waiting to leave. */
    long busyNanos() {
        return busyNanos.get();
    }
}
