package io.hopcount.query.lookup;

import io.hopcount.query.background.Loop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Consumer;

/** Loads waiting for one server. Whatever gathers during one round trip goes together in the next. */
final class LoadQueue {
    private static final int MAX_WAITING = 20_000;
    private static final int MAX_BATCH = 500;

    private final BlockingQueue<Load> waiting = new ArrayBlockingQueue<>(MAX_WAITING);
    private final Loop loop;

    /** @param loader must end or pass on every load that it is given */
    LoadQueue(String threadName, Consumer<List<Load>> loader) {
        loop = new Loop(threadName, Duration.ZERO, () -> {
            List<Load> batch = new ArrayList<>();
            batch.add(waiting.take());
            waiting.drainTo(batch, MAX_BATCH - 1);
            loader.accept(batch);
        });
    }

    boolean offer(Load load) {
        return waiting.offer(load);
    }

    void start() {
        loop.start();
    }

    void stop() {
        loop.stop(Duration.ZERO);
    }
}
