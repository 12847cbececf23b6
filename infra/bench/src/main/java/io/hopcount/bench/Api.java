package io.hopcount.bench;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Hopcount's app port. Paths are under /api/v1, and any answer but a success throws. */
final class Api {
    static final int MAX_BATCH = 1_000;
    private static final String PREFIX = "/api/v1";
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final int port;
    private final String key;

    Api(int port, String key) {
        this.port = port;
        this.key = key;
    }

    /** Differs from call to call, since a URL that was sent before would be reused and not created. */
    static String newUrlPrefix() {
        return "https://example.com/articles/" + UUID.randomUUID().toString().substring(0, 8) + "/";
    }

    /** Creates new links, which all have these options, in one batch. */
    List<Link> createLinks(int count, Map<String, ?> options) throws IOException, InterruptedException {
        String prefix = newUrlPrefix();
        List<Map<String, Object>> items = new ArrayList<>();
        for (int n = 0; n < count; n++) {
            Map<String, Object> item = new LinkedHashMap<>(options);
            item.put("url", prefix + n);
            items.add(item);
        }
        byte[] body = JsonMapper.shared().writeValueAsBytes(Map.of("items", items));
        List<Link> links = new ArrayList<>();
        for (JsonNode link : post("/links/batch", "application/json", BodyPublishers.ofByteArray(body))
                .required("items")) {
            if (!link.has("shortUrl")) {
                throw new IOException("A link was refused: " + link);
            }
            links.add(new Link(
                    link.required("id").asString(),
                    link.required("code").asString(),
                    link.required("url").asString()));
        }
        return links;
    }

    JsonNode get(String path) throws IOException, InterruptedException {
        return JsonMapper.shared().readTree(open(path));
    }

    InputStream open(String path) throws IOException, InterruptedException {
        return send(request(PREFIX + path));
    }

    JsonNode post(String path, String type, BodyPublisher body) throws IOException, InterruptedException {
        return JsonMapper.shared()
                .readTree(
                        send(request(PREFIX + path).header("Content-Type", type).POST(body)));
    }

    /** @param name a metric's, such as {@code hopcount.lookups?tag=source:redis} */
    long metric(String name) throws IOException, InterruptedException {
        return (long) JsonMapper.shared()
                .readTree(send(request("/actuator/metrics/" + name)))
                .requiredAt("/measurements/0/value")
                .asDouble();
    }

    /** A request as it goes over the wire, for the load generators. */
    String raw(String method, String path, String json) {
        return "%s %s HTTP/1.1\r\nHost: 127.0.0.1\r\nX-API-Key: %s\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s"
                .formatted(method, PREFIX + path, key, json.length(), json);
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                .timeout(PATIENCE)
                .header("X-API-Key", key);
    }

    private InputStream send(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<InputStream> response = http.send(request.build(), BodyHandlers.ofInputStream());
        if (response.statusCode() >= 300) {
            throw new IOException(response.uri() + " answered " + response.statusCode() + ": "
                    + new String(response.body().readAllBytes(), StandardCharsets.UTF_8));
        }
        return response.body();
    }
}
