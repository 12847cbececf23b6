package io.hopcount.query.lookup;

import io.hopcount.background.Loop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Consumer;

/** Loads waiting for one server. Whatever gathers during one round trip goes together in the next. */
final class LoadQueue extends Loop {
    private static final int MAX_WAITING = 20_000;
    private static final int MAX_BATCH = 500;

    private final BlockingQueue<Load> waiting = new ArrayBlockingQueue<>(MAX_WAITING);
    private final Consumer<List<Load>> loader;

    /** @param loader must end or pass on every load that it is given */
    LoadQueue(String name, Consumer<List<Load>> loader) {
        super(name);
        this.loader = loader;
    }

    boolean offer(Load load) {
        return waiting.offer(load);
    }

    @Override
    protected Duration step() throws InterruptedException {
        List<Load> batch = new ArrayList<>();
        batch.add(waiting.take());
        waiting.drainTo(batch, MAX_BATCH - 1);
        loader.accept(batch);
        return Duration.ZERO;
    }
}
