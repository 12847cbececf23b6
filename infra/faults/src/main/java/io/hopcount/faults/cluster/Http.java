package io.hopcount.faults.cluster;

import io.hopcount.schemas.Json;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Requests whose failure is an answer too. No redirect is followed. */
public final class Http {

    public static final int NO_ANSWER = 0;

    /** Longer than any pause, so that a client does not leave a request behind that is carried out later. */
    private static final Duration PATIENCE = Duration.ofSeconds(100);

    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .executor(Runnable::run)
            .build();

    /** @param nodes those that the gateway asked, in order; empty if it was not involved */
    public record Reply(String request, int status, String location, List<String> nodes, String body) {

        public Reply expect(int wanted) {
            if (status != wanted) {
                throw new IllegalStateException("Expected " + wanted + " from " + this);
            }
            return this;
        }

        public JsonNode json() {
            return Json.MAPPER.readTree(body);
        }

        public boolean succeeded() {
            return status / 100 == 2;
        }
    }

    private Http() {}

    public static Reply get(String url, String... headers) throws InterruptedException {
        return send("GET", url, null, headers);
    }

    /** @param body sent as JSON */
    public static Reply send(String method, String url, @Nullable Object body, String... headers)
            throws InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url)).timeout(PATIENCE);
        for (int i = 0; i < headers.length; i += 2) {
            request.header(headers[i], headers[i + 1]);
        }
        if (body == null) {
            request.method(method, HttpRequest.BodyPublishers.noBody());
        } else {
            request.method(method, HttpRequest.BodyPublishers.ofString(Json.MAPPER.writeValueAsString(body)))
                    .header("Content-Type", "application/json");
        }
        String line = method + " " + url;
        try {
            HttpResponse<String> response = CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new Reply(
                    line,
                    response.statusCode(),
                    response.headers().firstValue("Location").orElse(""),
                    response.headers()
                            .firstValue("X-Nodes")
                            .map(nodes -> List.of(nodes.split(", ")))
                            .orElse(List.of()),
                    response.body());
        } catch (IOException e) {
            return new Reply(line, NO_ANSWER, "", List.of(), e.toString());
        }
    }
}
