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
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.internals.Exit;
import org.apache.kafka.metadata.storage.Formatter;
import org.springframework.util.FileSystemUtils;

/** A broker and its controller inside this JVM. The only class that touches Kafka's internals. */
final class KafkaBroker {
    private final KafkaRaftServer server;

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
        return new KafkaBroker(server);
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

    /** A broker that cannot write halts its JVM, and the log may be on the same full disk. */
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
