package io.hopcount.standalone.servers;

import io.hopcount.standalone.host.CannotRun;
import io.hopcount.standalone.host.DataFolder;
import io.hopcount.standalone.host.KeptValues;
import io.hopcount.standalone.host.Ports;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.support.PropertiesLoaderUtils;

/** A single broker on loopback, behind SASL and an authorizer. Its settings are in broker.properties. */
public final class EmbeddedKafka implements Server {
    private final DataFolder folder;
    private final KafkaLogin owner;
    private final KafkaAnalyst analyst;
    private @Nullable BrokerKeeper keeper;

    EmbeddedKafka(DataFolder folder, KeptValues kept, ServerSettings settings) throws IOException {
        Ports.requireFree(Ports.LOOPBACK, settings.kafkaPort(), "HOPCOUNT_KAFKA_PORT");
        if (folder.root().toString().contains(",")) {
            throw new CannotRun(
                    "Kafka cannot use a folder with a comma in its path; set HOPCOUNT_DATA_DIR to another.");
        }
        this.folder = folder;
        this.owner = owner(settings, kept.password("kafka"));
        this.analyst = new KafkaAnalyst(new KafkaLogin(owner.address(), "analyst", kept.password("kafka.analyst")));
    }

    @Override
    public Map<String, String> clientSettings() {
        return clientSettings(owner);
    }

    static KafkaLogin owner(ServerSettings settings, String password) {
        return new KafkaLogin(Ports.LOOPBACK + ":" + settings.kafkaPort(), "hopcount", password);
    }

    static Map<String, String> clientSettings(KafkaLogin owner) {
        Map<String, String> settings = new HashMap<>();
        owner.forJava().forEach((name, value) -> settings.put(springName(name), value));
        return settings;
    }

    private static String springName(String clientSetting) {
        return switch (clientSetting) {
            case "bootstrap.servers" -> "spring.kafka.bootstrap-servers";
            case "security.protocol" -> "spring.kafka.security.protocol";
            default -> "spring.kafka.properties." + clientSetting;
        };
    }

    @Override
    public synchronized void start() throws Exception {
        keeper = new BrokerKeeper(folder.root(), this::startBroker);
        keeper.start();
    }

    private KafkaBroker startBroker() throws Exception {
        Properties config =
                PropertiesLoaderUtils.loadProperties(new ClassPathResource("broker.properties", EmbeddedKafka.class));
        String controller = Ports.LOOPBACK + ":" + Ports.free();
        config.setProperty("listeners", "CLIENTS://" + owner.address() + ",CONTROLLER://" + controller);
        config.setProperty("advertised.listeners", "CLIENTS://" + owner.address());
        config.setProperty("controller.quorum.voters", config.getProperty("node.id") + "@" + controller);
        config.setProperty("super.users", owner.principal());
        config.setProperty("listener.name.clients.plain.sasl.jaas.config", accepting(owner, analyst.login()));
        config.setProperty("listener.name.controller.plain.sasl.jaas.config", accepting(owner));
        return KafkaBroker.start(folder.resolve("kafka"), config);
    }

    private String accepting(KafkaLogin... logins) {
        StringBuilder jaas = new StringBuilder(KafkaLogin.MODULE + " " + owner.jaasOptions());
        for (KafkaLogin login : logins) {
            jaas.append(" user_%s=\"%s\"".formatted(login.user(), login.password()));
        }
        return jaas + ";";
    }

    @Override
    public void admitAnalysts() throws IOException, ExecutionException, InterruptedException {
        try (Admin admin = Admin.create(new HashMap<String, Object>(owner.forJava()))) {
            analyst.grant(admin);
        }
        analyst.writeFiles(folder);
    }

    @Override
    public synchronized void stop() {
        if (keeper != null) {
            keeper.stop();
            keeper = null;
        }
    }
}
