package io.hopcount.testing;

import io.hopcount.command.CommandService;
import io.hopcount.standalone.Instance;
import io.hopcount.standalone.servers.EmbeddedRedis;
import io.hopcount.standalone.servers.RedisCluster;
import io.hopcount.standalone.servers.Server;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.function.Executable;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.kafka.core.KafkaAdmin;

/** The whole product inside the test JVM, started once and shared by all tests. */
public final class Stack extends Node {
    private static final String REDIS_SETTINGS = "spring.data.redis.";

    private static Stack shared;
    private static Exception failure;

    private final Instance instance;
    private final Map<String, String> outsideServers = new HashMap<>(Containers.startIfChosen());

    /** With -Dredis=cluster, this stands in for the embedded Redis. */
    private final RedisCluster redisCluster = "cluster".equals(System.getProperty("redis"))
            ? new RedisCluster(dataDir().getParent())
            : null;

    private Stack() throws Exception {
        Files.deleteIfExists(LOGS.resolve("shared.log"));
        settings.put("logging.file.name", LOGS.resolve("shared.log").toString());
        settings.put("logging.threshold.console", "ERROR");
        if (redisCluster != null) {
            redisCluster.start();
            outsideServers.putAll(redisCluster.clientSettings());
        }
        settings.putAll(outsideServers);
        instance = new Instance(settings);
        Runtime.getRuntime().addShutdownHook(new Thread(this::discard));
        instance.start();
        awaitReady();
    }

    @SuppressWarnings("StaticAssignmentOfThrowable")
    public static synchronized Stack shared() {
        if (shared == null && failure == null) {
            try {
                shared = new Stack();
            } catch (Exception e) {
                failure = e;
            }
        }
        if (failure != null) {
            throw new IllegalStateException("The shared stack did not start; see " + LOGS, failure);
        }
        return shared;
    }

    public ConfigurableApplicationContext context() {
        return instance.context();
    }

    public <T> T bean(Class<T> type) {
        return context().getBean(type);
    }

    public JdbcClient jdbc() {
        return bean(JdbcClient.class);
    }

    /** A mutable copy of what any Kafka client needs to connect with all rights. */
    public Map<String, Object> kafka() {
        return new HashMap<>(bean(KafkaAdmin.class).getConfigurationProperties());
    }

    /** All that is committed on the topic now. */
    public List<ConsumerRecord<String, String>> records(String topic) {
        return TopicReader.committed(kafka(), topic);
    }

    /** Another query service on the same servers, with caches and a journal of its own. */
    public QueryNode startQueryNode(Map<String, String> extraSettings) {
        return new QueryNode(onSameServers(extraSettings));
    }

    /** Another command service on the same servers, for trying other settings. */
    public ServiceNode startCommandNode(Map<String, String> extraSettings) {
        return new ServiceNode(CommandService.class, "api,command-service", onSameServers(extraSettings));
    }

    private Map<String, String> onSameServers(Map<String, String> extraSettings) {
        Map<String, String> all = new HashMap<>(outsideServers);
        instance.servers().clientSettings().forEach((name, value) -> all.put(name, value.toString()));
        if (extraSettings.keySet().stream().anyMatch(name -> name.startsWith(REDIS_SETTINGS))) {
            all.keySet().removeIf(name -> name.startsWith(REDIS_SETTINGS));
        }
        all.put("hopcount.base-url", context().getEnvironment().getProperty("hopcount.base-url"));
        all.putAll(extraSettings);
        return all;
    }

    /** Stops EmbeddedPostgres, EmbeddedRedis or EmbeddedKafka for the length of the action. Redis returns empty. */
    public void without(Class<? extends Server> kind, Executable action) throws Throwable {
        Server server = kind == EmbeddedRedis.class && redisCluster != null
                ? redisCluster
                : instance.servers().find(kind).orElseGet(() -> Assumptions.abort("The server is not embedded"));
        server.stop();
        try {
            action.execute();
        } finally {
            server.start();
            awaitReady();
        }
    }

    private void discard() {
        try {
            instance.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deleteFiles();
        }
    }
}
