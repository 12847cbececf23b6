package io.hopcount.bench;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The calls of Hopcount's API that the scenarios need. */
final class Api {
    static final int MAX_BATCH = 1_000;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final int port;
    private final String key;

    Api(int port, String key) {
        this.port = port;
        this.key = key;
    }

    /** Creates new links in one batch, and returns each one's code and URL. */
    Map<String, String> createLinks(int count, Map<String, ?> options) throws IOException, InterruptedException {
        String prefix = "https://example.com/articles/" + runId() + "/";
        List<Map<String, Object>> items = IntStream.range(0, count)
                .<Map<String, Object>>mapToObj(n -> {
                    Map<String, Object> item = new LinkedHashMap<>(options);
                    item.put("url", prefix + n);
                    return item;
                })
                .toList();
        byte[] body = JsonMapper.shared().writeValueAsBytes(Map.of("items", items));
        Map<String, String> links = new LinkedHashMap<>();
        for (JsonNode link : send(request("/links/batch").POST(BodyPublishers.ofByteArray(body)))
                .required("items")) {
            if (!link.has("shortUrl")) {
                throw new IOException("A link was refused: " + link);
            }
            links.put(link.required("code").asString(), link.required("url").asString());
        }
        return links;
    }

    /** Keeps one run's URLs apart from another's, which would be reused and not created. */
    static String runId() {
        return UUID.randomUUID().toString().substring(0, 8);
    }

    /** Clicks and bots of all time. */
    long countedVisits() throws IOException, InterruptedException {
        JsonNode stats = send(request("/stats"));
        return stats.required("clicks").asLong() + stats.required("bots").asLong();
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/api/v1" + path))
                .header("X-API-Key", key)
                .header("Content-Type", "application/json");
    }

    private JsonNode send(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> response = http.send(request.build(), BodyHandlers.ofString());
        if (response.statusCode() >= 300) {
            throw new IOException(response.uri() + " answered " + response.statusCode() + ": " + response.body());
        }
        return JsonMapper.shared().readTree(response.body());
    }
}
