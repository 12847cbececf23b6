package io.hopcount.standalone.servers;

import io.hopcount.background.Loop;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.util.unit.DataSize;

/**
 * Keeps the broker running while its disk has room. Kafka cannot work on a full disk, but redirects can, so a full disk
 * becomes an outage of Kafka: the last of the room is left to Postgres and the journal.
 */
final class BrokerKeeper extends Loop {

    private static final Logger log = LoggerFactory.getLogger(BrokerKeeper.class);
    private static final DataSize STOP_BELOW = DataSize.ofMegabytes(64);
    private static final DataSize START_ABOVE = DataSize.ofMegabytes(128);
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final Path folder;
    private final Callable<KafkaBroker> starter;
    private @Nullable KafkaBroker broker;

    /** Returns once the broker runs. */
    BrokerKeeper(Path folder, Callable<KafkaBroker> starter) throws Exception {
        super("broker-keeper");
        this.folder = folder;
        this.starter = starter;
        broker = starter.call();
    }

    @Override
    protected Duration step() throws Exception {
        long free = Files.getFileStore(folder).getUsableSpace();
        if (broker == null) {
            if (free > START_ABOVE.toBytes()) {
                broker = starter.call();
                announce("Kafka runs again, and counting is catching up.");
            }
        } else if (broker.hasFailed() || free < STOP_BELOW.toBytes()) {
            announce(
                    "Kafka is stopped: it cannot write to %s, which has %d MB free. Redirects go on, and counting resumes once %d MB are free."
                            .formatted(folder, DataSize.ofBytes(free).toMegabytes(), START_ABOVE.toMegabytes()));
            finish();
        }
        return PAUSE;
    }

    /** On the console too, as the log may be on the full disk. */
    private static void announce(String sentence) {
        log.warn(sentence);
        System.err.println(sentence);
    }

    /** An interrupt would close the broker's files. */
    @Override
    protected Duration patience() {
        return Duration.ofMinutes(2);
    }

    @Override
    protected void finish() {
        KafkaBroker stopping = broker;
        broker = null;
        if (stopping != null) {
            stopping.stop();
        }
    }
}
