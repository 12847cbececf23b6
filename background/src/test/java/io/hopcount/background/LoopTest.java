package io.hopcount.background;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class LoopTest {
    private final BlockingQueue<String> happened = new LinkedBlockingQueue<>();

    @Test
    void triesAgainAfterAFailureWakesEarlyAndCanBeStartedAgain() throws InterruptedException {
        Loop loop = new Loop("test") {
            private int steps;

            @Override
            protected Duration step() throws IOException {
                if (++steps == 1) {
                    throw new IOException("the server is away");
                }
                happened.add("step " + steps);
                return Duration.ofDays(1);
            }

            @Override
            protected void finish() {
                happened.add("finished");
            }
        };
        loop.start();
        assertThat(happened.take()).isEqualTo("step 2");
        loop.wake();
        assertThat(happened.take()).isEqualTo("step 3");
        loop.stop();
        assertThat(happened.take()).isEqualTo("finished");

        loop.start();
        assertThat(happened.take()).isEqualTo("step 4");
        loop.stop();
    }
}
