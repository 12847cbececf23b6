package io.hopcount.query.background;

import java.time.Duration;
import org.springframework.context.SmartLifecycle;

/** A bean that repeats {@link #step} for as long as the application runs. */
public abstract class Periodic implements SmartLifecycle {
    private static final Duration STOP_PATIENCE = Duration.ofMillis(300);

    private final Loop loop;

    protected Periodic(String threadName, Duration pause) {
        this.loop = new Loop(threadName, pause, this::step);
    }

    protected abstract void step() throws Exception;

    @Override
    public void start() {
        loop.start();
    }

    @Override
    public void stop() {
        loop.stop(STOP_PATIENCE);
    }

    @Override
    public boolean isRunning() {
        return loop.isRunning();
    }

    @Override
    public int getPhase() {
        return Phases.SUPPORT;
    }
}
