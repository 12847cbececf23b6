package io.hopcount.faults.cluster;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Callable;

public final class Wait {

    /** Only a cluster that is stuck takes this long, however slow the machine. */
    private static final Duration PATIENCE = Duration.ofMinutes(4);

    private static final long POLL_MILLIS = 200;

    private Wait() {}

    /** An exception counts as "not yet". */
    public static void until(String what, Callable<Boolean> condition) throws InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        Exception last = null;
        while (Instant.now().isBefore(deadline)) {
            try {
                if (condition.call()) {
                    return;
                }
            } catch (InterruptedException stopped) {
                throw stopped;
            } catch (Exception e) {
                last = e;
            }
            Thread.sleep(POLL_MILLIS);
        }
        throw new IllegalStateException("Waited in vain until " + what, last);
    }
}
