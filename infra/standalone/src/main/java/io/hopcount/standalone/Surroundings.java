package io.hopcount.standalone;

import io.hopcount.standalone.host.CannotRun;
import io.hopcount.standalone.host.DataFolder;
import io.hopcount.standalone.host.Ports;
import io.hopcount.standalone.servers.EmbeddedPostgres;
import io.hopcount.standalone.servers.EmbeddedServers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.context.event.ApplicationEnvironmentPreparedEvent;
import org.springframework.boot.context.logging.LoggingApplicationListener;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.ApplicationListener;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.Ordered;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;

/** What the services need around them, set up at the right moments of Spring's start: the folder, then the servers. */
final class Surroundings {
    private @Nullable DataFolder folder;
    private @Nullable EmbeddedServers servers;

    void attachTo(SpringApplication application) {
        application.addListeners(new FolderClaim());
        application.addInitializers(this::startServers);
    }

    DataFolder folder() {
        return Objects.requireNonNull(folder);
    }

    EmbeddedServers servers() {
        return Objects.requireNonNull(servers);
    }

    private void startServers(ConfigurableApplicationContext context) {
        ConfigurableEnvironment environment = context.getEnvironment();
        Binder binder = Binder.get(environment);
        requireFreeHttpPorts(binder);
        try {
            servers = new EmbeddedServers(folder(), binder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        environment.getPropertySources().addFirst(new MapPropertySource("embedded", servers.clientSettings()));
        // Migrations need Postgres. Redirects need not wait for Kafka, which is slow to start after a crash.
        context.addBeanFactoryPostProcessor(beans -> servers().awaitStarted(EmbeddedPostgres.class));
    }

    private static void requireFreeHttpPorts(Binder binder) {
        String address = binder.bind("hopcount.bind-address", String.class).get();
        int redirectPort = binder.bind("hopcount.redirect-port", Integer.class).get();
        int appPort = binder.bind("hopcount.app-port", Integer.class).get();
        if (redirectPort == appPort) {
            throw new CannotRun(
                    "HOPCOUNT_REDIRECT_PORT and HOPCOUNT_APP_PORT are both " + appPort + "; they must differ.");
        }
        Ports.requireFree(address, redirectPort, "HOPCOUNT_REDIRECT_PORT");
        Ports.requireFree(address, appPort, "HOPCOUNT_APP_PORT");
    }

    void close() throws IOException {
        if (servers != null) {
            servers.stop();
        }
        if (folder != null) {
            folder.close();
        }
    }

    /** Runs once the settings are read, and before the log file in the folder is opened. */
    private final class FolderClaim implements ApplicationListener<ApplicationEnvironmentPreparedEvent>, Ordered {
        @Override
        public void onApplicationEvent(ApplicationEnvironmentPreparedEvent event) {
            try {
                folder = DataFolder.lock(Path.of(event.getEnvironment().getRequiredProperty("hopcount.data-dir")));
            } catch (CannotRun refusal) {
                // Spring reports any other exception itself, with a stack trace on the console.
                RuntimeException abandoned = new SpringApplication.AbandonedRunException();
                abandoned.initCause(refusal);
                throw abandoned;
            }
        }

        @Override
        public int getOrder() {
            return LoggingApplicationListener.DEFAULT_ORDER - 1;
        }
    }
}
