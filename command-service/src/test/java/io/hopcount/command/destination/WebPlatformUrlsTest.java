package io.hopcount.command.destination;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.command.destination.ParsedDestination.Refused;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Compares with the web-platform-tests' urltestdata.json, whose path is given as -Durltestdata=FILE. */
@EnabledIfSystemProperty(named = "urltestdata", matches = ".+")
class WebPlatformUrlsTest {
    private static final List<String> DELIBERATE = List.of("never", "line break", "unprintable", "nothing after");

    @Test
    void agreesWithBrowsersExceptOnPurpose() {
        Map<String, List<String>> outcomes = new TreeMap<>();
        for (JsonNode example : JsonMapper.shared().readTree(Path.of(System.getProperty("urltestdata")))) {
            if (example.isObject() && example.path("base").isNull()) {
                outcomes.computeIfAbsent(compare(example), outcome -> new ArrayList<>())
                        .add(example.get("input").toString());
            }
        }
        outcomes.forEach((outcome, inputs) -> System.out.println(inputs.size() + " " + outcome));
        assertThat(outcomes.get("both accept")).isNotEmpty();
        assertThat(outcomes.get("disagree")).isNull();
    }

    private static String compare(JsonNode example) {
        String input = example.get("input").asString();
        Destinations destinations = allowingTheSchemeOf(input);
        ParsedDestination parsed = destinations.parse(input);
        if (example.path("failure").asBoolean(false)) {
            return parsed instanceof Refused ? "both refuse" : "disagree";
        }
        if (parsed instanceof Refused refused) {
            return DELIBERATE.stream()
                    .filter(refused.cause()::contains)
                    .findFirst()
                    .orElse("disagree");
        }
        var destination = (Destination) parsed;
        String port = example.get("port").asString();
        boolean same = example.get("hostname").asString().equalsIgnoreCase(Objects.toString(destination.host(), ""))
                && destination.port()
                        == (port.isEmpty() ? Schemes.defaultPort(destination.scheme()) : Integer.parseInt(port))
                && destinations.parse(destination.url()).equals(destination);
        return same ? "both accept" : "disagree";
    }

    private static Destinations allowingTheSchemeOf(String input) {
        try {
            return new Destinations(List.of(Objects.toString(Schemes.of(input.trim()), "")));
        } catch (IllegalArgumentException neverAllowed) {
            return new Destinations(List.of());
        }
    }
}
