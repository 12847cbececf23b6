package io.hopcount.command.imports;

import io.hopcount.background.Loop;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Takes steps while there are any. Every node has one, and each finds the imports that another has left. */
@Component
class ImportWorker extends Loop {
    private static final Duration IDLE = Duration.ofSeconds(2);
    private static final Duration HELD_BACK = Duration.ofMillis(40);
    private static final Duration LONGEST_STEP = Duration.ofSeconds(5);

    private final ImportSteps steps;

    ImportWorker(ImportSteps steps) {
        super("imports");
        this.steps = steps;
    }

    @Override
    protected Duration step() {
        return switch (steps.next()) {
            case TAKEN -> Duration.ZERO;
            case HELD_BACK -> HELD_BACK;
            case NOTHING_TO_DO -> IDLE;
        };
    }

    @Override
    protected Duration patience() {
        return LONGEST_STEP;
    }
}
