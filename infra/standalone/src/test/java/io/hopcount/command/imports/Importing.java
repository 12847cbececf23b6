package io.hopcount.command.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A workspace with a short domain of its own, which stands in files as {@code HOST}. */
final class Importing {
    final Stack stack = Stack.shared();
    final Api api = stack.newWorkspace().withHeader("Content-Type", "application/json");
    final String host = "go-" + UUID.randomUUID() + ".example";

    Importing() {
        stack.api()
                .post("/domains", Map.of("domain", host, "workspaceId", api.workspaceId()))
                .expect(201);
    }

    /** As curl sends a file. */
    Answer send(String parameters, String file) {
        return api.withHeader("Content-Type", "application/x-www-form-urlencoded")
                .post("/imports?" + parameters, file.replace("HOST", host));
    }

    JsonNode run(String parameters, String file) {
        return finished(api, send(parameters, file).expect(202).text("id"));
    }

    static JsonNode finished(Api api, String id) {
        return await().until(
                        () -> api.get("/imports/" + id).expect(200).json(),
                        report -> !report.get("status").asString().equals("running"));
    }

    static List<Integer> createdSkippedFailed(JsonNode report) {
        assertThat(report.get("status").asString()).isEqualTo("done");
        return Stream.of("created", "skipped", "failed")
                .map(name -> report.get(name).asInt())
                .toList();
    }

    JsonNode link(String code) {
        return api.get("/links?code=" + code).expect(200).json().get("items").get(0);
    }

    JsonNode links() {
        return api.get("/links?show=all&sort=oldest").expect(200).json().get("items");
    }

    Answer visit(String code) {
        return stack.visitor().withHost(host).get("/" + code);
    }

    static String manyRows(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> "https://example.com/" + i + "," + (i % 2 == 0 ? "HOST/c" + i : ""))
                .collect(Collectors.joining("\n", "URL,Short link\n", "\n"));
    }
}
