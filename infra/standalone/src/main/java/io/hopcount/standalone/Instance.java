package io.hopcount.standalone;

import io.hopcount.standalone.servers.EmbeddedServers;
import io.hopcount.standalone.servers.Server;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.config.ConfigDataEnvironmentPostProcessor;
import org.springframework.boot.env.DefaultPropertiesPropertySource;
import org.springframework.boot.health.actuate.endpoint.HealthDescriptor;
import org.springframework.boot.health.actuate.endpoint.HealthEndpoint;
import org.springframework.boot.health.contributor.Status;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.StandardEnvironment;

/** One whole Hopcount: its data folder, its servers and the three services. */
public final class Instance implements AutoCloseable {
    private static final Map<String, Object> DEFAULTS =
            Map.of("spring.config.name", "api,command-service,query-service,analytics-streams,standalone,application");
    private static final long POLL_MILLIS = 50;

    private final SpringApplication application = new SpringApplication(Standalone.class);
    private final Surroundings surroundings = new Surroundings();
    private final String[] arguments;
    private volatile @Nullable ConfigurableApplicationContext context;

    /** @param settings Spring properties that win over the environment */
    public Instance(Map<String, String> settings) {
        arguments = settings.entrySet().stream()
                .map(setting -> "--" + setting.getKey() + "=" + setting.getValue())
                .toArray(String[]::new);
        application.setDefaultProperties(DEFAULTS);
        // Spring's own hook would close the services while the servers are already stopping.
        application.setRegisterShutdownHook(false);
        surroundings.attachTo(application);
    }

    /** The settings that an instance would start with. */
    public static ConfigurableEnvironment settings() {
        StandardEnvironment settings = new StandardEnvironment();
        DefaultPropertiesPropertySource.addOrMerge(DEFAULTS, settings.getPropertySources());
        ConfigDataEnvironmentPostProcessor.applyTo(settings);
        return settings;
    }

    /** Returns once both ports are open. Call {@link #close} also if it fails. */
    public synchronized void start() throws Exception {
        context = application.run(arguments);
        servers().awaitStarted(Server.class);
        servers().admitAnalysts();
    }

    /** Waits until a link can be created, followed and counted, and says whether that came in time. */
    public boolean awaitReady(Duration patience) throws InterruptedException {
        HealthEndpoint health = context().getBean(HealthEndpoint.class);
        Instant deadline = Instant.now().plus(patience);
        while (context != null && Instant.now().isBefore(deadline)) {
            HealthDescriptor readiness = health.healthForPath("readiness");
            if (readiness != null && readiness.getStatus().equals(Status.UP)) {
                return true;
            }
            Thread.sleep(POLL_MILLIS);
        }
        return false;
    }

    public ConfigurableApplicationContext context() {
        return Objects.requireNonNull(context, "not running");
    }

    public EmbeddedServers servers() {
        return surroundings.servers();
    }

    public Path dataFolder() {
        return surroundings.folder().root();
    }

    public Path logFile() {
        return Path.of(context().getEnvironment().getRequiredProperty("logging.file.name"))
                .toAbsolutePath()
                .normalize();
    }

    /** Drains the services, then stops the servers, then frees the folder. A start under way ends first. */
    @Override
    public synchronized void close() throws IOException {
        ConfigurableApplicationContext running = context;
        context = null;
        if (running != null) {
            running.close();
        }
        surroundings.close();
    }
}
