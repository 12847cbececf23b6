package io.hopcount.standalone.servers;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.standalone.host.DataFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

class EmbeddedServersTest {
    @Test
    void springsOwnSettingsReplaceTheServers(@TempDir Path path) throws IOException {
        Binder settings = new Binder(new MapConfigurationPropertySource(Map.of(
                "spring.datasource.url", "jdbc:postgresql://127.0.0.1:1/links",
                "spring.data.redis.cluster.nodes[0]", "127.0.0.1:2",
                "spring.kafka.bootstrap-servers", "127.0.0.1:3,127.0.0.1:4")));
        try (DataFolder folder = DataFolder.lock(path)) {
            EmbeddedServers servers = new EmbeddedServers(folder, settings);

            assertThat(servers.find(Server.class)).isEmpty();
            assertThat(servers.clientSettings()).isEmpty();
        }
    }
}
