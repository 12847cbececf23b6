package io.hopcount.schemas.link;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.hopcount.schemas.Json;
import io.hopcount.schemas.topic.Heartbeat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Stored events are read for as long as their link lives. If a golden file fails, mend the code and not the file. */
class GoldenLinkEventsTest {

    static Stream<JsonNode> events() {
        return golden("events").valueStream();
    }

    @Test
    void everyEventHasAGoldenForm() {
        assertThat(events().<Class<?>>map(event ->
                        Json.MAPPER.treeToValue(event, LinkEvent.class).getClass()))
                .containsExactlyInAnyOrder(LinkEvent.class.getPermittedSubclasses());
    }

    @ParameterizedTest
    @MethodSource("events")
    void aRecordIsWrittenAsItWasReadAndFitsItsSchema(JsonNode event) {
        JsonNode record = ((ObjectNode) golden("record")).set("event", event);

        assertThat(rewritten(record, LinkEventRecord.class)).isEqualTo(record);
        assertThat(violations("link-events", record)).isEmpty();
    }

    @Test
    void theSchemaRefusesAnIncompleteEvent() {
        ObjectNode record = (ObjectNode) golden("record");
        record.putObject("event").put("type", "renamed");

        assertThat(violations("link-events", record)).isNotEmpty();
    }

    @Test
    void aHeartbeatIsWrittenAsItWasReadAndFitsItsSchema() {
        assertThat(rewritten(golden("heartbeat"), Heartbeat.class)).isEqualTo(golden("heartbeat"));
        assertThat(violations("link-events-heartbeat", golden("heartbeat"))).isEmpty();
    }

    private static JsonNode rewritten(JsonNode json, Class<?> type) {
        return Json.MAPPER.readTree(Json.MAPPER.writeValueAsString(Json.MAPPER.treeToValue(json, type)));
    }

    private static List<?> violations(String topic, JsonNode record) {
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(resource("/schemas/" + topic + ".schema.json"))
                .validate(record);
    }

    private static JsonNode golden(String name) {
        return resource("/golden/link-events/" + name + ".json");
    }

    private static JsonNode resource(String path) {
        return Json.MAPPER.readTree(GoldenLinkEventsTest.class.getResourceAsStream(path));
    }
}
