package io.hopcount.schemas;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/**
 * The rule for the analysts' topics: a schema may gain optional fields, event types and enum values, and its prose may
 * change. Anything else needs a new topic. The copies in {@code released} are replaced at a release, and only then.
 */
class ContractTest {
    private static final Path CURRENT = Path.of("src/main/resources/schemas");
    private static final Path RELEASED = Path.of("src/test/resources/released");
    private static final Set<String> PROSE = Set.of("title", "description", "examples", "$comment", "deprecated");
    private static final Set<String> OPEN_MAPS = Set.of("properties", "$defs");
    private static final Set<String> OPEN_LISTS = Set.of("enum", "oneOf", "anyOf");

    static Stream<String> published() throws IOException {
        return Pattern.compile("\\$ref: \\./(\\S+)")
                .matcher(Files.readString(CURRENT.resolve("asyncapi.yaml")))
                .results()
                .map(reference -> reference.group(1));
    }

    @Test
    void theAsyncApiFileNamesEveryReleasedSchema() throws IOException {
        assertThat(published()).containsExactlyInAnyOrder(RELEASED.toFile().list());
    }

    @ParameterizedTest
    @MethodSource("published")
    void aSchemaOnlyAddsToWhatWasReleased(String file) {
        assertThat(breaks(
                        "", Json.MAPPER.readTree(RELEASED.resolve(file)), Json.MAPPER.readTree(CURRENT.resolve(file))))
                .isEmpty();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            new prose         | true  | {'title':'T','required':['a'],'properties':{'a':{'type':'string'},'b':{'enum':[1]}}}
            an optional field | true  | {'required':['a'],'properties':{'a':{'type':'string'},'b':{'enum':[1]},'c':{}}}
            a new value       | true  | {'required':['a'],'properties':{'a':{'type':'string'},'b':{'enum':[0,1]}}}
            a value removed   | false | {'required':['a'],'properties':{'a':{'type':'string'},'b':{'enum':[0]}}}
            a field removed   | false | {'required':['a'],'properties':{'a':{'type':'string'}}}
            another type      | false | {'required':['a'],'properties':{'a':{'type':'number'},'b':{'enum':[1]}}}
            a new constraint  | false | {'required':['a'],'properties':{'a':{'type':'string','maxLength':1},'b':{'enum':[1]}}}
            newly required    | false | {'required':['a','b'],'properties':{'a':{'type':'string'},'b':{'enum':[1]}}}
            newly optional    | false | {'properties':{'a':{'type':'string'},'b':{'enum':[1]}}}
            """)
    void theRuleTellsAdditionsFromBreaks(String change, boolean allowed, String changed) {
        JsonNode before = json("{'required':['a'],'properties':{'a':{'type':'string'},'b':{'enum':[1]}}}");

        assertThat(breaks("", before, json(changed)).isEmpty()).as(change).isEqualTo(allowed);
    }

    private static List<String> breaks(String path, JsonNode before, JsonNode after) {
        if (!before.isObject() || !after.isObject()) {
            return before.equals(after) ? List.of() : List.of(path + " was " + before + " and is " + after);
        }
        List<String> breaks = new ArrayList<>();
        Stream.concat(before.propertyNames().stream(), after.propertyNames().stream())
                .distinct()
                .filter(keyword -> !PROSE.contains(keyword))
                .forEach(keyword -> breaks.addAll(
                        breaks(path + "/" + keyword, keyword, before.path(keyword), after.path(keyword))));
        return breaks;
    }

    private static List<String> breaks(String path, String keyword, JsonNode before, JsonNode after) {
        if (OPEN_MAPS.contains(keyword)) {
            return before.propertyNames().stream()
                    .flatMap(name -> breaks(path + "/" + name, before.get(name), after.path(name)).stream())
                    .toList();
        }
        if (OPEN_LISTS.contains(keyword) && before.isArray()) {
            return before.valueStream()
                    .filter(choice -> after.valueStream()
                            .noneMatch(now -> breaks(path, choice, now).isEmpty()))
                    .map(choice -> path + " no longer has " + choice)
                    .toList();
        }
        return breaks(path, before, after);
    }

    private static JsonNode json(String singleQuoted) {
        return Json.MAPPER.readTree(singleQuoted.replace('\'', '"'));
    }
}
