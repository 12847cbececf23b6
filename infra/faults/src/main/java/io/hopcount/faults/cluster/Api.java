package io.hopcount.faults.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The API through the gateway, with one key. */
public record Api(String key) {

    public Http.Reply send(String method, String path, @Nullable Object body, String... headers)
            throws InterruptedException {
        String[] all =
                Stream.concat(Stream.of("X-API-Key", key), Stream.of(headers)).toArray(String[]::new);
        return Http.send(method, Gateway.APP + "/api/v1" + path, body, all);
    }

    public JsonNode read(String path) throws InterruptedException {
        return send("GET", path, null).expect(200).json();
    }

    /** Every page of a list. The path must have a query. */
    public List<JsonNode> list(String path) throws InterruptedException {
        List<JsonNode> items = new ArrayList<>();
        for (String cursor = ""; ; ) {
            JsonNode page = read(path + cursor);
            page.required("items").forEach(items::add);
            if (!page.hasNonNull("next")) {
                return items;
            }
            cursor = "&cursor=" + page.required("next").asString();
        }
    }
}
