package io.hopcount.standalone.backup;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.schemas.Json;
import io.hopcount.schemas.topic.Topics;
import io.hopcount.standalone.host.KeptValues;
import io.hopcount.testing.Api;
import io.hopcount.testing.HopcountProcess;
import io.hopcount.testing.Node;
import io.hopcount.testing.TopicReader;
import java.io.IOException;
import java.util.List;
import java.util.Properties;
import org.springframework.core.io.FileSystemResource;
import org.springframework.core.io.support.PropertiesLoaderUtils;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tools.jackson.databind.JsonNode;

/** Ways to run a verb on an instance, and to look into it from outside. */
final class Operator {
    private Operator() {}

    static DriverManagerDataSource database(Node node, String name) throws IOException {
        Properties kept = PropertiesLoaderUtils.loadProperties(
                new FileSystemResource(node.dataDir().resolve(KeptValues.FILE)));
        return new DriverManagerDataSource(
                "jdbc:postgresql://127.0.0.1:" + kept.getProperty("postgres.port") + "/" + name,
                "hopcount",
                kept.getProperty("postgres.password"));
    }

    static String succeed(HopcountProcess hopcount, String... arguments) throws Exception {
        HopcountProcess.Ended ended = hopcount.run(arguments);
        assertThat(ended.status()).as(ended.output()).isZero();
        return ended.output();
    }

    static JsonNode stats(Api api, String filter) {
        return api.get("/stats" + filter).expect(200).json();
    }

    static List<String> clickIds(HopcountProcess hopcount) throws IOException {
        return TopicReader.committed(hopcount.analystKafka(), Topics.CLICKS).stream()
                .map(record -> Json.MAPPER.readTree(record.value()).get("id").asString())
                .toList();
    }
}
