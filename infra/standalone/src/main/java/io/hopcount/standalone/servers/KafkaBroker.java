package io.hopcount.standalone.servers;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Exit;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;

/** A broker and its controller inside this JVM. The only class that touches Kafka's internals. */
final class KafkaBroker {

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
