package io.hopcount.standalone.servers;

import io.hopcount.standalone.host.CannotRun;
import io.hopcount.standalone.host.DataFolder;
import io.hopcount.standalone.host.KeptValues;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.kafka.autoconfigure.KafkaConfigBuilder;
import org.springframework.boot.kafka.autoconfigure.KafkaProperties;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.support.PropertiesLoaderUtils;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** The way to an instance's Postgres and Kafka, embedded or outside, for work that needs none of the services. */
public final class Connections implements AutoCloseable {
    private final ConfigurableEnvironment settings;
    private @Nullable DataFolder folder;
    private @Nullable EmbeddedServers started;

    private Connections(ConfigurableEnvironment settings) {
        this.settings = settings;
    }

    /** Starts nothing: the embedded servers are those of the process that holds the data folder. */
    public static Connections toRunning(ConfigurableEnvironment settings) throws IOException {
        Connections connections = new Connections(settings);
        if (connections.embedsAny()) {
            Properties kept = PropertiesLoaderUtils.loadProperties(new FileSystemResource(keptValues(settings)));
            ServerSettings servers = ServerSettings.of(Binder.get(settings));
            Map<String, Object> logins = new HashMap<>();
            if (connections.embeds(EmbeddedServers.POSTGRES_SETTING)) {
                int port = Objects.requireNonNullElse(
                        servers.postgresPort(), Integer.parseInt(kept.getProperty("postgres.port", "0")));
                logins.putAll(EmbeddedPostgres.clientSettings(port, kept.getProperty("postgres.password", "")));
            }
            if (connections.embeds(EmbeddedServers.KAFKA_SETTING)) {
                logins.putAll(EmbeddedKafka.clientSettings(
                        EmbeddedKafka.owner(servers, kept.getProperty("kafka.password", ""))));
            }
            connections.use(logins);
        }
        return connections;
    }

    /** To an instance that exists. If it is stopped, its embedded servers run until {@link #close}. */
    public static Connections toExisting(ConfigurableEnvironment settings) throws IOException {
        if (!new Connections(settings).embedsAny() || DataFolder.isInUse(dataFolder(settings))) {
            return toRunning(settings);
        }
        keptValues(settings);
        return starting(settings);
    }

    /** Holds the data folder, which may be new, and runs the embedded servers until {@link #close}. */
    public static Connections starting(ConfigurableEnvironment settings) throws IOException {
        Connections connections = new Connections(settings);
        try {
            connections.folder = DataFolder.lock(dataFolder(settings));
            connections.started = new EmbeddedServers(connections.folder, Binder.get(settings));
            connections.started.awaitStarted(Server.class);
            connections.use(connections.started.clientSettings());
            return connections;
        } catch (IOException | RuntimeException failure) {
            connections.close();
            throw failure;
        }
    }

    public static Path dataFolder(ConfigurableEnvironment settings) {
        return Path.of(settings.getRequiredProperty("hopcount.data-dir"))
                .toAbsolutePath()
                .normalize();
    }

    private static Path keptValues(ConfigurableEnvironment settings) {
        Path file = dataFolder(settings).resolve(KeptValues.FILE);
        if (!Files.exists(file)) {
            throw new CannotRun(
                    "Found no Hopcount in " + dataFolder(settings) + "; set HOPCOUNT_DATA_DIR to its data folder.");
        }
        return file;
    }

    private boolean embedsAny() {
        return embeds(EmbeddedServers.POSTGRES_SETTING) || embeds(EmbeddedServers.KAFKA_SETTING);
    }

    private boolean embeds(String setting) {
        return EmbeddedServers.noneSet(Binder.get(settings), setting);
    }

    private void use(Map<String, Object> logins) {
        settings.getPropertySources().addFirst(new MapPropertySource("embedded", logins));
    }

    public DataSource database() {
        return new DriverManagerDataSource(
                settings.getRequiredProperty(EmbeddedServers.POSTGRES_SETTING),
                settings.getProperty("spring.datasource.username", ""),
                settings.getProperty("spring.datasource.password", ""));
    }

    /** What any Kafka client needs to connect. */
    public Map<String, Object> kafka() {
        KafkaProperties kafka = Binder.get(settings).bindOrCreate("spring.kafka", KafkaProperties.class);
        return KafkaConfigBuilder.of(kafka).admin().build();
    }

    @Override
    public void close() throws IOException {
        if (started != null) {
            started.stop();
        }
        if (folder != null) {
            folder.close();
        }
    }
}
