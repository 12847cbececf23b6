package io.hopcount.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hopcount as an operator starts it, with its defaults but for the ports and the API's rate limit. */
final class Product {
    private static final long POLL_MILLIS = 100;
    private static final Duration MAX_QUIET_WAIT = Duration.ofSeconds(30);
    private static final Duration QUIET_WINDOW = Duration.ofSeconds(1);
    private static final Duration QUIET_CPU = Duration.ofMillis(150);

    final int redirectPort = Rig.freePort();
    final int appPort = Rig.freePort();
    final String key = "bench-" + UUID.randomUUID();
    final Api api = new Api(appPort, key);
    private final Path scratch;
    private @Nullable Process process;

    Product(Path scratch) throws IOException {
        this.scratch = scratch;
    }

    void start() throws IOException, InterruptedException {
        Path output = scratch.resolve("hopcount.out");
        ProcessBuilder builder = new ProcessBuilder(
                        Rig.HOME.resolve("../../hopcount").toString())
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment()
                .putAll(Map.of(
                        "HOPCOUNT_DATA_DIR", scratch.resolve("data").toString(),
                        "HOPCOUNT_REDIRECT_PORT", Integer.toString(redirectPort),
                        "HOPCOUNT_APP_PORT", Integer.toString(appPort),
                        "HOPCOUNT_KAFKA_PORT", Integer.toString(Rig.freePort()),
                        "HOPCOUNT_BOOTSTRAP_API_KEY", key,
                        "HOPCOUNT_RATE_LIMIT_ENABLED", "false"));
        process = builder.start();
        while (!Files.readString(output).contains("Hopcount is ready")) {
            if (!process.isAlive() || Files.readString(output).contains("Not ready yet")) {
                throw new IOException("Hopcount did not become ready: " + Files.readString(output));
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    long pid() {
        return process().pid();
    }

    /** Waits, for a while at most, until it has next to nothing to do. */
    void awaitQuiet() throws InterruptedException {
        Instant deadline = Instant.now().plus(MAX_QUIET_WAIT);
        Duration before;
        do {
            before = cpuTime();
            Thread.sleep(QUIET_WINDOW.toMillis());
        } while (cpuTime().minus(before).compareTo(QUIET_CPU) > 0
                && Instant.now().isBefore(deadline));
    }

    /** Of the processes that are alive now. */
    Duration cpuTime() {
        return processes().stream()
                .flatMap(handle -> handle.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }

    long pssMegabytes() throws IOException {
        long kilobytes = 0;
        for (ProcessHandle handle : processes()) {
            try {
                kilobytes += Files.readAllLines(Path.of("/proc/" + handle.pid() + "/smaps_rollup")).stream()
                        .filter(line -> line.startsWith("Pss:"))
                        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                        .sum();
            } catch (IOException e) {
                // Postgres's workers come and go.
                if (handle.isAlive()) {
                    throw e;
                }
            }
        }
        return kilobytes / 1024;
    }

    private List<ProcessHandle> processes() {
        return Stream.concat(Stream.of(process().toHandle()), process().descendants())
                .toList();
    }

    private Process process() {
        return Objects.requireNonNull(process);
    }
}
