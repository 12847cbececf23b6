package io.hopcount.schemas.click;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import io.hopcount.schemas.Json;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The records, the golden files and the schemas say the same. */
class GoldenClicksTest {
    @ParameterizedTest
    @CsvSource({
        "clicks, full, io.hopcount.schemas.click.Click",
        "clicks, least, io.hopcount.schemas.click.Click",
        "link-totals, clicked, io.hopcount.schemas.click.LinkTotals",
        "link-totals, only-bots, io.hopcount.schemas.click.LinkTotals",
    })
    void aGoldenRecordIsValidAndIsWrittenAsItWasRead(String topic, String name, Class<?> type) throws IOException {
        String golden = Files.readString(Path.of("src/test/resources/golden", topic, name + ".json"))
                .strip();
        JsonNode schema = Json.MAPPER.readTree(Path.of("src/main/resources/schemas", topic + ".schema.json"));

        assertThat(Json.MAPPER.writeValueAsString(Json.MAPPER.readValue(golden, type)))
                .isEqualTo(golden);
        assertThat(SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                        .getSchema(schema)
                        .validate(Json.MAPPER.readTree(golden)))
                .isEmpty();
        assertThat(schema.get("properties").propertyNames())
                .containsExactlyElementsOf(Arrays.stream(type.getRecordComponents())
                        .map(RecordComponent::getName)
                        .toList());
    }
}
