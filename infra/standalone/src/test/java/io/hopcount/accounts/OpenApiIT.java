package io.hopcount.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.schemas.link.LinkEvent;
import io.hopcount.testing.Answer;
import io.hopcount.testing.Stack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OpenApiIT {
    private final Answer answer =
            Stack.shared().api().withKey(null).get("/openapi.json").expect(200);
    private final JsonNode api = answer.json();

    @Test
    void everyOperationHasAStableNameASummaryAnAnswerAndItsProblems() throws IOException {
        Files.write(Path.of("target", "openapi.json"), answer.bytes());
        assertThat(api.get("paths").size()).isPositive();
        api.get("paths").valueStream().flatMap(JsonNode::valueStream).forEach(operation -> {
            String id = operation.get("operationId").asString();
            assertThat(id).as("two handlers have one name").doesNotContain("_");
            assertThat(operation.path("summary").asString(""))
                    .as("the Javadoc of %s", id)
                    .isNotBlank();
            assertThat(operation.get("responses").propertyNames())
                    .as(id)
                    .contains("default")
                    .anyMatch(status -> status.matches("[23].."));
            assertThat(operation.path("parameters").findValuesAsString("name"))
                    .as(id)
                    .doesNotContain("caller");
        });
    }

    @Test
    void everyReferenceResolves() {
        assertThat(api.findValuesAsString("$ref"))
                .isNotEmpty()
                .allMatch(reference -> api.at(reference.substring(1)).isObject());
    }

    @Test
    void schemasSayWhatIsRequiredAndWhatMayBeNull() {
        JsonNode schemas = api.at("/components/schemas");
        assertThat(schemas.at("/NewKey/required").toString()).isEqualTo("[\"name\",\"scopes\"]");
        assertThat(schemas.at("/NewKey/properties/name/description").asString()).contains("what the key is for");
        assertThat(schemas.at("/NewKey/examples")).isNotEmpty();
        assertThat(schemas.at("/IssuedKey/required").toString()).isEqualTo("[\"id\",\"key\"]");
        assertThat(schemas.at("/IssuedKey/properties/expiresAt/type").toString())
                .isEqualTo("[\"string\",\"null\"]");
        assertThat(schemas.at("/Me/properties/person").toString()).contains("oneOf", "null");
        assertThat(schemas.at("/Person/type").asString()).isEqualTo("object");
    }

    @Test
    void everyExampleHasTheFieldsOfItsSchema() {
        assertThat(api.at("/components/schemas/Link/examples")).isNotEmpty();
        api.at("/components/schemas").forEachEntry((name, schema) -> {
            var required = schema.path("required")
                    .valueStream()
                    .map(JsonNode::asString)
                    .toList();
            for (JsonNode example : schema.path("examples")) {
                assertThat(example.propertyNames())
                        .as(name)
                        .containsAll(required)
                        .isSubsetOf(schema.get("properties").propertyNames());
            }
        });
    }

    @Test
    void aSealedTypeIsAUnionThatItsTypeFieldTellsApart() {
        JsonNode schemas = api.at("/components/schemas");
        assertThat(schemas.at("/LinkEvent/discriminator/mapping/aliasAdded").asString())
                .endsWith("/AliasAdded");
        assertThat(schemas.at("/AliasAdded/properties/type/enum").toString()).isEqualTo("[\"aliasAdded\"]");
        assertThat(schemas.at("/AliasAdded/required").toString()).isEqualTo("[\"alias\",\"type\"]");
        assertThat(schemas.at("/LinkEvent/oneOf").size()).isEqualTo(LinkEvent.class.getPermittedSubclasses().length);
        assertThat(schemas.at("/LinkResults/properties/items/items/oneOf")).hasSize(2);
    }

    @Test
    void onlyPublicRoutesNeedNoCredential() {
        assertThat(api.get("security")).hasSize(3);
        assertThat(api.get("paths")
                        .get("/api/v1/auth/sign-in")
                        .at("/post/security")
                        .toString())
                .isEqualTo("[]");
        assertThat(api.get("paths").get("/api/v1/keys").get("post").has("security"))
                .isFalse();
    }
}
