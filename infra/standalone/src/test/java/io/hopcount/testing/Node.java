package io.hopcount.testing;

import io.hopcount.standalone.host.Ports;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.awaitility.Awaitility;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.util.FileSystemUtils;

/** Something that listens on a redirect port and an app port, with a temporary data folder. */
public abstract class Node {
    public static final String ADMIN_KEY = "test-administrator-key-0123456789abcdef";
    /** Where each node's log goes, so that it outlives the data folder. */
    static final Path LOGS = Path.of("target", "it-logs").toAbsolutePath();

    static final Duration MAX_START = Duration.ofMinutes(2);

    static {
        // Until a stack in this JVM has set up logging, Kafka clients would print all that they do.
        LoggingSystem.get(Node.class.getClassLoader()).setLogLevel("org.apache.kafka", LogLevel.WARN);
        Awaitility.setDefaultTimeout(Duration.ofSeconds(30));
        Awaitility.setDefaultPollDelay(Duration.ZERO);
        Awaitility.setDefaultPollInterval(Duration.ofMillis(50));
    }

    final Map<String, String> settings = new HashMap<>();
    private final Path scratch;

    Node() {
        try {
            scratch = Files.createTempDirectory("hopcount test ");
            Files.createDirectories(LOGS);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        settings.put("hopcount.data-dir", scratch.resolve("data").toString());
        settings.put("hopcount.redirect-port", Integer.toString(Ports.free()));
        settings.put("hopcount.app-port", Integer.toString(Ports.free()));
        settings.put("hopcount.kafka-port", Integer.toString(Ports.free()));
        settings.put("hopcount.programs-dir", LOGS.resolveSibling("programs").toString());
        settings.put("hopcount.bootstrap-api-key", ADMIN_KEY);
        settings.put("hopcount.metrics-token", Metrics.TOKEN);
        settings.put("hopcount.rate-limit-enabled", "false");
        settings.put("hopcount.rate-limit-redis-wait", "10s");
        settings.put("hopcount.outbound.allowed-ranges", "127.0.0.1");
    }

    public int redirectPort() {
        return Integer.parseInt(settings.get("hopcount.redirect-port"));
    }

    public int appPort() {
        return Integer.parseInt(settings.get("hopcount.app-port"));
    }

    public Path dataDir() {
        return Path.of(settings.get("hopcount.data-dir"));
    }

    /** The instance's administrator, in the first workspace. */
    public Api api() {
        return new Api(appPort(), ADMIN_KEY);
    }

    /** The administrator of a workspace that no other test sees. */
    public Api newWorkspace() {
        return api().newWorkspace();
    }

    public Visitor visitor() {
        return new Visitor(redirectPort());
    }

    /** For requests to the app port that a well-behaved client would not send. */
    public Visitor appPortVisitor() {
        return new Visitor(appPort());
    }

    public boolean isReady() {
        try {
            return api().withKey(null)
                            .atRoot()
                            .get("/actuator/health/readiness")
                            .status()
                    == 200;
        } catch (UncheckedIOException e) {
            return false;
        }
    }

    public void awaitReady() {
        Awaitility.await("readiness; see " + LOGS)
                .atMost(MAX_START)
                .pollInterval(Duration.ofMillis(200))
                .until(this::isReady);
    }

    void deleteFiles() {
        FileSystemUtils.deleteRecursively(scratch.toFile());
    }
}
