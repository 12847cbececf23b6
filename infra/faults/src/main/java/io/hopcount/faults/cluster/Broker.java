package io.hopcount.faults.cluster;

import io.hopcount.standalone.host.Programs;
import java.io.IOException;
import java.io.Writer;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.support.PropertiesLoaderUtils;

/** A node of Kafka, run by Kafka's own main classes. Its settings are in broker.properties. */
public final class Broker extends Member {

    private static final String CLUSTER_ID = "hopcountFaultSuiteAAAA";
    private static final int PORT = 9092;

    private final int id;

    Broker(int id, Site site) throws IOException, InterruptedException {
        super("broker-" + id, site);
        this.id = id;
    }

    static String host(int id) {
        return "127.0.5." + id;
    }

    @Override
    ProcessBuilder program() throws IOException, InterruptedException {
        Path file = disk.root().resolve("broker.properties");
        if (!Files.exists(file)) {
            try (Writer out = Files.newBufferedWriter(file)) {
                settings().store(out, null);
            }
            Programs.run(kafka("kafka.tools.StorageTool", "format", "-t", CLUSTER_ID, "-c", file.toString()));
        }
        return new ProcessBuilder(kafka("kafka.Kafka", file.toString()));
    }

    private Properties settings() throws IOException {
        Properties settings = PropertiesLoaderUtils.loadProperties(new ClassPathResource("broker.properties"));
        settings.setProperty("node.id", Integer.toString(id));
        settings.setProperty("log.dirs", disk.root().resolve("data").toString());
        settings.setProperty(
                "listeners", "CLIENTS://%1$s:9092,BROKERS://%1$s:9093,CONTROLLER://%1$s:9094".formatted(host(id)));
        settings.setProperty(
                "controller.quorum.voters", "1@%s:9094,2@%s:9094,3@%s:9094".formatted(host(1), host(2), host(3)));
        settings.setProperty("ssl.keystore.location", Kafka.keyStore(site).toString());
        settings.setProperty("ssl.keystore.password", site.secret());
        settings.setProperty(
                "listener.name.clients.plain.sasl.jaas.config",
                Kafka.LOGIN_MODULE + " user_hopcount=\"" + site.secret() + "\";");
        return settings;
    }

    private List<String> kafka(String... mainAndArguments) {
        List<String> command = new ArrayList<>(Site.java(
                "-Dlogback.configurationFile=" + site.home().resolve("infra/faults/logback.xml"),
                "-Dlog.level=INFO",
                "-cp",
                site.standaloneJar().toString()));
        command.addAll(List.of(mainAndArguments));
        return command;
    }

    /** A broker opens its port once it has joined the cluster and recovered its logs. */
    @Override
    boolean isReady() throws IOException {
        try (Socket socket = new Socket(host(id), PORT)) {
            return socket.isConnected();
        }
    }
}
