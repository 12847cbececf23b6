package io.hopcount.query.redirect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** A link that a test has made, with the steps that tests of the visitor's side share. */
public record TestLink(Api api, String id, String code, LocalDate createdOn) {
    public static final String URL = "https://example.com/landing";

    public static TestLink create(Api api, Map<String, ?> fields) {
        Map<String, Object> body = new HashMap<>(Map.of("url", URL, "reuse", false));
        body.putAll(fields);
        Answer created = api.post("/links", body).expect(201);
        return new TestLink(api, created.text("id"), created.text("code"), LocalDate.now(ZoneOffset.UTC));
    }

    /** All tests share the default domain. */
    public static String unique(String stem) {
        return stem + UUID.randomUUID().toString().substring(0, 8);
    }

    public String path() {
        return "/" + code;
    }

    public void edit(Map<String, ?> fields) {
        api.patch("/links/" + id, fields).expect(200);
    }

    public void awaitCounted(long clicks, long visitors, long bots) {
        await().untilAsserted(() -> {
            JsonNode stats = api.get("/stats?link=" + id).expect(200).json();
            assertThat(stats.get("clicks").asLong()).as("clicks").isEqualTo(clicks);
            assertThat(stats.get("bots").asLong()).as("bots").isEqualTo(bots);
            // A test that runs across midnight meets its visitors on two days.
            int days = createdOn.equals(LocalDate.now(ZoneOffset.UTC)) ? 1 : 2;
            assertThat(stats.get("visitors").asLong()).as("visitors").isBetween(visitors, visitors * days);
        });
    }

    public void awaitClicksBy(String dimension, Map<String, Long> expected) {
        await().untilAsserted(() -> assertThat(by(dimension, "clicks")).isEqualTo(expected));
    }

    /** The groups in which the number is above zero. */
    public Map<String, Long> by(String dimension, String number) {
        Map<String, Long> counts = new HashMap<>();
        for (JsonNode group : api.get("/stats?link=" + id + "&groupBy=" + dimension)
                .expect(200)
                .json()
                .get("groups")) {
            if (group.get(number).asLong() > 0) {
                counts.put(group.get("value").asString(), group.get(number).asLong());
            }
        }
        return counts;
    }
}
