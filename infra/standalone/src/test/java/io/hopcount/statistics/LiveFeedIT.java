package io.hopcount.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.schemas.Json;
import io.hopcount.schemas.click.Click;
import io.hopcount.testing.Api;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LiveFeedIT {
    private final Traffic traffic = new Traffic();
    private final List<Stream<String>> open = new ArrayList<>();

    @AfterEach
    void closeFeeds() {
        open.forEach(Stream::close);
    }

    @Test
    void twoHundredViewersSeeTheirOwnClicksAndNoOthers() {
        Traffic stranger = new Traffic();
        UUID tagged = traffic.link("tea");
        List<List<String>> viewers =
                Stream.generate(() -> watch(traffic.api, "")).limit(200).toList();
        List<String> choosy = watch(traffic.api, "?tag=tea&country=JP");
        await().until(() -> choosy.contains("event:ready"));
        Click plain = traffic.click(traffic.link(), Instant.now(), 1, false, Map.of("country", "JP"));
        Click wanted = traffic.click(tagged, Instant.now(), 1, false, Map.of("country", "JP", "city", "東京"));

        traffic.send(List.of(stranger.click(stranger.link("tea"), Instant.now().toString()), plain, wanted));

        await().untilAsserted(() -> {
            viewers.forEach(lines -> assertThat(ids(lines)).containsExactlyInAnyOrder(plain.id(), wanted.id()));
            assertThat(ids(choosy)).containsExactly(wanted.id());
        });
        JsonNode shown = data(choosy).filter(json -> json.has("id")).findFirst().orElseThrow();
        assertThat(shown.get("city").asString()).isEqualTo("東京");
        assertThat(shown.at("/link/code").asString())
                .isEqualTo(traffic.api.get("/links/" + tagged).text("code"));
    }

    @Test
    void aBurstIsShownOrCountedAsSkipped() {
        UUID link = traffic.link();
        List<String> lines = watch(traffic.api, "");
        await().until(() -> lines.contains("event:ready"));

        traffic.send(Stream.generate(() -> traffic.click(link, Instant.now().toString()))
                .limit(2000)
                .toList());

        await().untilAsserted(() -> assertThat(ids(lines).size()
                        + data(lines)
                                .mapToInt(json -> json.path("count").asInt(0))
                                .sum())
                .isEqualTo(2000));
    }

    private List<String> watch(Api api, String query) {
        var response = api.withHeader("Accept", "text/event-stream")
                .send("GET", "/stats/live" + query, null, BodyHandlers.ofLines());
        assertThat(response.headers().firstValue("Content-Type").orElseThrow()).startsWith("text/event-stream");
        open.add(response.body());
        List<String> lines = new CopyOnWriteArrayList<>();
        Thread reader = new Thread(() -> {
            try {
                response.body().forEach(lines::add);
            } catch (UncheckedIOException closed) {
                lines.add(":closed");
            }
        });
        reader.setDaemon(true);
        reader.start();
        return lines;
    }

    private static Stream<JsonNode> data(List<String> lines) {
        return lines.stream()
                .filter(line -> line.startsWith("data:"))
                .map(line -> Json.MAPPER.readTree(line.substring(5)));
    }

    private static List<String> ids(List<String> lines) {
        return data(lines)
                .filter(json -> json.has("id"))
                .map(json -> json.get("id").asString())
                .toList();
    }
}
