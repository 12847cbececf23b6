package io.hopcount.testing;

import java.util.HashMap;
import java.util.Map;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.logging.LoggingApplicationListener;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.StandardEnvironment;

/** One service alone, in a Spring context of its own. It may not be ready yet: see {@link #awaitReady}. */
public class ServiceNode extends Node implements AutoCloseable {
    private final ConfigurableApplicationContext context;

    ServiceNode(Class<?> service, String configNames, Map<String, String> extraSettings) {
        settings.put("spring.config.name", configNames);
        settings.put("spring.main.banner-mode", "off");
        settings.put("server.port", "${hopcount.app-port}");
        settings.put("hopcount.click-partitions", "1");
        settings.putAll(extraSettings);
        StandardEnvironment environment = new StandardEnvironment();
        environment.getPropertySources().addFirst(new MapPropertySource("test", new HashMap<>(settings)));
        SpringApplication application = new SpringApplicationBuilder(service)
                .environment(environment)
                .registerShutdownHook(false)
                .application();
        // A JVM has one logging system, and it stays the shared stack's.
        application.setListeners(application.getListeners().stream()
                .filter(listener -> !(listener instanceof LoggingApplicationListener))
                .toList());
        context = application.run();
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    @Override
    public void close() {
        context.close();
        deleteFiles();
    }
}
