package io.hopcount.command.imports;

import io.hopcount.background.Loop;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.springframework.stereotype.Component;

/** Takes steps while there are any. Every node has one, and each finds the imports that another has left. */
@Component
class ImportWorker extends Loop {
    private static final Duration IDLE = Duration.ofSeconds(2);
    private static final Duration HELD_BACK = Duration.ofMillis(40);
    private static final Duration LONGEST_STEP = Duration.ofSeconds(5);

    /**
     * The outbox shows whether the relay keeps up, but not whether the nodes that follow link-events do, and they are
     * slow until their code is compiled. So after a rest, each of the first steps is followed by a pause as long.
     */
    private static final int SLOW_STEPS = 12;

    private final ImportSteps steps;
    /** A second step, which prepares its chunk while Postgres writes the first. */
    private final Semaphore stepsAhead = new Semaphore(1);

    private int stepsSinceRest;

    ImportWorker(ImportSteps steps) {
        super("imports");
        this.steps = steps;
    }

    @Override
    protected Duration step() throws InterruptedException {
        long start = System.nanoTime();
        return switch (steps.next()) {
            case TAKEN -> {
                if (stepsSinceRest++ < SLOW_STEPS) {
                    yield Duration.ofNanos(System.nanoTime() - start);
                }
                if (stepsAhead.availablePermits() > 0) {
                    fork(stepsAhead, this::stepWhileThereIsWork);
                }
                yield Duration.ZERO;
            }
            case HELD_BACK -> HELD_BACK;
            case NOTHING_TO_DO -> {
                stepsSinceRest = 0;
                yield IDLE;
            }
        };
    }

    private void stepWhileThereIsWork() {
        boolean taken = true;
        while (taken && isRunning()) {
            taken = steps.next() == ImportSteps.Step.TAKEN;
        }
    }

    @Override
    protected Duration patience() {
        return LONGEST_STEP;
    }
}
