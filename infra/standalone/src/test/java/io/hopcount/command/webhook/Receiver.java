package io.hopcount.command.webhook;

import io.hopcount.integrations.Site;
import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A webhook, seen from its receiving end. Whatever is read here has passed the Standard Webhooks library. */
record Receiver(Api api, Site site, String path, String id, String secret) {
    static Receiver register(Api api, Site site, String path, String... events) {
        Answer created = api.post("/webhooks", Map.of("url", site.url(path), "events", List.of(events)))
                .expect(201);
        return new Receiver(api, site, path, created.text("id"), created.text("secret"));
    }

    String route() {
        return "/webhooks/" + id;
    }

    List<JsonNode> messages() throws Exception {
        List<JsonNode> messages = new ArrayList<>();
        for (Site.Call call : site.calls(path)) {
            new com.standardwebhooks.Webhook(secret)
                    .verify(call.body(), java.net.http.HttpHeaders.of(call.headers(), (name, value) -> true));
            messages.add(call.json());
        }
        return messages;
    }

    List<String> types() throws Exception {
        return messages().stream()
                .map(message -> message.get("type").asString())
                .toList();
    }

    List<String> linkIds() throws Exception {
        return messages().stream()
                .filter(message -> message.get("data").has("link"))
                .map(message -> message.at("/data/link/id").asString())
                .toList();
    }

    List<String> clickIds() throws Exception {
        return messages().stream()
                .flatMap(message -> message.at("/data/clicks").valueStream())
                .map(click -> click.get("id").asString())
                .toList();
    }

    JsonNode deliveries(String status) {
        return api.get(route() + "/deliveries?limit=1000&status=" + status)
                .expect(200)
                .json()
                .get("items");
    }

    /** Returns the ids of so many new links. */
    List<String> createLinks(int count) {
        var items = Stream.generate(() -> Map.of("url", "https://example.com/" + UUID.randomUUID()))
                .limit(count)
                .toList();
        return api.post("/links/batch", Map.of("items", items))
                .expect(200)
                .json()
                .get("items")
                .valueStream()
                .map(link -> link.get("id").asString())
                .toList();
    }
}
