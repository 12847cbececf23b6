package io.hopcount.standalone.servers;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.TimeoutException;
import kafka.server.ControllerServer;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.internals.Exit;
import org.apache.kafka.metadata.KRaftMetadataCache;
import org.apache.kafka.metadata.storage.Formatter;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.DirectFieldAccessor;
import org.springframework.util.FileSystemUtils;
import scala.Option;

/** A broker and its controller inside this JVM. The only class that touches Kafka's internals. */
final class KafkaBroker {
    private static final Duration FENCING_PATIENCE = Duration.ofMinutes(2);
    private static final long POLL_MILLIS = 20;

    private final KafkaRaftServer server;
    private volatile boolean failed;

    private KafkaBroker(KafkaRaftServer server) {
        this.server = server;
    }

    static KafkaBroker start(Path data, Properties config) throws Exception {
        if (!Files.exists(data)) {
            format(data, config);
        }
        Exit.setHaltProcedure((status, message) -> haltVisibly(status, data));
        config.setProperty("log.dirs", data.toString());
        KafkaRaftServer server = new KafkaRaftServer(KafkaConfig.fromProps(config, false), Time.SYSTEM);
        awaitLastRunFenced(server, Integer.parseInt(config.getProperty("node.id")));
        server.startup();
        KafkaBroker broker = new KafkaBroker(server);
        Exit.setHaltProcedure(broker::fail);
        Exit.setExitProcedure(broker::fail);
        return broker;
    }

    /** Kafka would end the JVM, and the redirects with it. This ends the calling thread, and leaves the rest to stop. */
    private void fail(int status, @Nullable String message) {
        failed = true;
        throw new IllegalStateException("Kafka cannot go on, with status " + status);
    }

    boolean hasFailed() {
        return failed;
    }

    /**
     * Starts the controller alone, and waits until it has given up on the broker's last run. Otherwise the broker takes
     * up that run's half-finished commits just before every partition briefly loses its leader. Kafka 4.4 takes such
     * partitions for deleted and skips their commit markers, which stops all readers of committed records for good.
     */
    private static void awaitLastRunFenced(KafkaRaftServer server, int brokerId)
            throws InterruptedException, TimeoutException {
        Option<?> held =
                (Option<?>) Objects.requireNonNull(new DirectFieldAccessor(server).getPropertyValue("controller"));
        ControllerServer controller = (ControllerServer) held.get();
        controller.startup();
        KRaftMetadataCache metadata = controller.metadataCache();
        Instant deadline = Instant.now().plus(FENCING_PATIENCE);
        while (metadata.currentImage().isEmpty() || metadata.hasAliveBroker(brokerId)) {
            if (Instant.now().isAfter(deadline)) {
                throw new TimeoutException("Kafka's controller still holds the session of the broker's last run");
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    /** Works beside the final folder, so that a first start that is cut short leaves nothing half made. */
    private static void format(Path data, Properties config) throws Exception {
        Path draft = Path.of(data + ".new");
        FileSystemUtils.deleteRecursively(draft);
        new Formatter()
                .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8))
                .setNodeId(Integer.parseInt(config.getProperty("node.id")))
                .setClusterId(Uuid.randomUuid().toString())
                .setControllerListenerName(config.getProperty("controller.listener.names"))
                .setMetadataLogDirectory(draft.toString())
                .addDirectory(draft.toString())
                .run();
        Files.move(draft, data, StandardCopyOption.ATOMIC_MOVE);
    }

    /** A broker that cannot even start halts its JVM, and the log may be on the same full disk. */
    private static void haltVisibly(int status, Path data) {
        System.err.println("Kafka has stopped Hopcount, most likely because it cannot write to " + data
                + "; check the disk and the log, then start again.");
        Runtime.getRuntime().halt(status);
    }

    void stop() {
        server.shutdown();
        server.awaitShutdown();
    }
}
