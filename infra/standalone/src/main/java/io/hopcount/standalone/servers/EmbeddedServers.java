package io.hopcount.standalone.servers;

import io.hopcount.standalone.host.DataFolder;
import io.hopcount.standalone.host.KeptValues;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.task.SimpleAsyncTaskExecutor;

/** The servers that the operator has not supplied. They start side by side, while Spring loads. */
public final class EmbeddedServers {
    private static final Logger log = LoggerFactory.getLogger(EmbeddedServers.class);
    static final String KAFKA_SETTING = "spring.kafka.bootstrap-servers";
    static final String POSTGRES_SETTING = "spring.datasource.url";
    private static final String[] REDIS_SETTINGS = {
        "spring.data.redis.url",
        "spring.data.redis.host",
        "spring.data.redis.port",
        "spring.data.redis.cluster.nodes",
        "spring.data.redis.sentinel.nodes"
    };

    /** Each server, in the order of stopping, with the end of its start. */
    private final Map<Server, CompletableFuture<Void>> starts = new LinkedHashMap<>();

    /** Returns at once. Spring's own settings for a kind of server leave that one out. */
    public EmbeddedServers(DataFolder folder, Binder binder) throws IOException {
        ServerSettings settings = ServerSettings.of(binder);
        KeptValues kept = new KeptValues(folder);
        List<Server> servers = new ArrayList<>();
        if (noneSet(binder, KAFKA_SETTING)) {
            servers.add(new EmbeddedKafka(folder, kept, settings));
        }
        if (noneSet(binder, REDIS_SETTINGS)) {
            servers.add(new EmbeddedRedis(folder, kept, settings));
        }
        if (noneSet(binder, POSTGRES_SETTING)) {
            servers.add(new EmbeddedPostgres(folder, kept, settings));
        }
        servers.forEach(server -> starts.put(server, startInBackground(server)));
    }

    public static boolean allEmbedded(Binder binder) {
        return noneSet(binder, KAFKA_SETTING, POSTGRES_SETTING) && noneSet(binder, REDIS_SETTINGS);
    }

    static boolean noneSet(Binder binder, String... names) {
        return Stream.of(names)
                .noneMatch(
                        name -> binder.bind(name, Bindable.listOf(String.class)).isBound());
    }

    private static CompletableFuture<Void> startInBackground(Server server) {
        return new SimpleAsyncTaskExecutor("start-" + server.getClass().getSimpleName()).submitCompletable(() -> {
            server.start();
            return null;
        });
    }

    public Map<String, Object> clientSettings() {
        Map<String, Object> settings = new HashMap<>();
        starts.keySet().forEach(server -> settings.putAll(server.clientSettings()));
        return settings;
    }

    /** Empty if the operator supplied that server. */
    public <S extends Server> Optional<S> find(Class<S> kind) {
        return starts.keySet().stream().filter(kind::isInstance).map(kind::cast).findFirst();
    }

    /** Waits for the servers of one kind, or for all with {@code Server.class}, and throws if one failed. */
    public void awaitStarted(Class<? extends Server> kind) {
        starts.forEach((server, start) -> {
            if (kind.isInstance(server)) {
                start.join();
            }
        });
    }

    public void admitAnalysts() throws Exception {
        for (Server server : starts.keySet()) {
            server.admitAnalysts();
        }
    }

    public void stop() {
        starts.forEach((server, start) -> {
            try {
                start.exceptionally(alreadyReported -> null).join();
                server.stop();
            } catch (Exception e) {
                log.warn("{} did not stop cleanly", server.getClass().getSimpleName(), e);
            }
        });
    }
}
