package io.hopcount.command.api;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class CreateLinksIT {
    private static final String URL = "https://example.com/page";

    private final Stack stack = Stack.shared();
    private final Api api = stack.newWorkspace();
    private final String unique = UUID.randomUUID().toString().substring(0, 8);

    @Test
    void aNewLinkCanBeReadAtOnce() {
        Answer created = api.post("/links", Map.of("url", URL)).expect(201);

        assertThat(created.text("code")).matches("[1-9A-HJ-NP-Za-km-z]{7}");
        assertThat(created.text("shortUrl")).endsWith(":" + stack.redirectPort() + "/" + created.text("code"));
        assertThat(UUID.fromString(created.text("id")).version()).isEqualTo(7);
        assertThat(created.header("ETag")).isEqualTo("\"1\"");
        assertThat(api.atRoot().get(created.location()).expect(200).json()).isEqualTo(created.json());
        stack.newWorkspace().get("/links/" + created.text("id")).expect(404);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            https://example.com/find?red+shoes =>
            https://files.example.com/c%2B%2B-notes.pdf =>
            https://example.com/go?to=https%3A%2F%2Fexample.org%2F%3Fq%3Da%2520b%23top =>
            https://example.com/?draft#part2 =>
            https://example.com/?size[]=s&size[]=m =>
            https://example.com/?f=a|b =>
            ' https://example.com/?area=north side ' => https://example.com/?area=north%20side
            https://bücher.example/日本 => https://xn--bcher-kva.example/%E6%97%A5%E6%9C%AC
            mailto:desk@example.com?body=Hi%0D%0Aall =>
            tel:+12025550143 =>
            example.org/menu => https://example.org/menu
            """)
    void theDestinationIsKept(String sent, String converted) {
        String expected = converted == null ? sent : converted;
        Answer link = api.post("/links", Map.of("url", sent)).expect(201);

        assertThat(link.text("url")).isEqualTo(expected);
        assertThat(stack.visitor().get("/" + link.text("code")).location()).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(ints = {9_000, 16_000})
    void aLongDestinationIsKeptWhole(int length) {
        String url = URL + "a".repeat(length - URL.length());
        String code = api.post("/links", Map.of("url", url)).expect(201).text("code");

        assertThat(stack.visitor().get("/" + code).location()).isEqualTo(url);
    }

    @Test
    void aBadDestinationIsRefusedWithItsCause() {
        Map.of(
                        "shopapp://item?id=9",
                        "HOPCOUNT_ALLOWED_SCHEMES",
                        "javascript:alert(1)",
                        "javascript",
                        "data:text/html,hi",
                        "data",
                        "file:///notes.txt",
                        "file",
                        "https://example.com/a\nb",
                        "line break",
                        "http://localhost:" + stack.redirectPort() + "/self",
                        "loop",
                        "http://LOCALHOST.:" + stack.redirectPort() + "/other",
                        "loop",
                        URL + "a".repeat(16_001 - URL.length()),
                        "16,000")
                .forEach((url, cause) -> {
                    Answer refusal = api.post("/links", Map.of("url", url, "code", "self"))
                            .expect(400);
                    assertThat(refusal.header("Content-Type")).isEqualTo("application/problem+json");
                    assertThat(refusal.text("field")).isEqualTo("url");
                    assertThat(refusal.text("detail")).contains(cause);
                });
        assertThat(api.get("/links").json().get("items")).isEmpty();
    }

    @Test
    void aCustomCodeIsShownAsTypedAndTakenInAnyCase() {
        assertThat(create("Menu" + unique).expect(201).text("code")).isEqualTo("Menu" + unique);

        assertThat(create("menu" + unique).expect(409).text("field")).isEqualTo("code");
    }

    @ParameterizedTest
    @ValueSource(strings = {"robots.txt", "Favicon.ico", "a?b=1", "/", "a//b", "a/../b", "a b", "a+", "50%"})
    void aCodeThatCouldNotBeVisitedIsRefused(String code) {
        assertThat(create(code).expect(400).text("field")).isEqualTo("code");
        assertThat(api.get("/links").json().get("items")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"메뉴", "guide.pdf", "spring/sale", "🍕"})
    void unusualCodesWork(String code) {
        String shortUrl = create(unique + code).expect(201).text("shortUrl");

        String path = shortUrl.substring(shortUrl.indexOf("/" + unique));
        assertThat(stack.visitor().get(path).location()).isEqualTo(URL);
    }

    @Test
    void oneUrlHasOneLinkWhileThatLinkIsPlainAndLive() {
        Answer first = api.post("/links", Map.of("url", URL)).expect(201);
        String path = "/links/" + first.text("id");
        Answer shortened = api.post("/shorten?url=" + URL, null).expect(200);
        assertThat(shortened.body()).isEqualTo(first.text("shortUrl"));
        api.post("/links", Map.of("url", URL, "reuse", false)).expect(201);
        api.post("/links", Map.of("url", URL, "title", "Another")).expect(201);
        stack.newWorkspace().post("/links", Map.of("url", URL)).expect(201);

        api.patch(path, Map.of("enabled", false)).expect(200);
        api.post("/links", Map.of("url", URL)).expect(201);
        api.patch(path, Map.of("enabled", true)).expect(200);

        assertThat(api.post("/links", Map.of("url", URL, "domain", first.text("domain")))
                        .expect(200)
                        .text("id"))
                .isEqualTo(first.text("id"));
    }

    @Test
    void aBatchAnswersForEachItemInOrder() {
        JsonNode items = api.post("/links/batch", """
                        {"items": [{"url": "example.com/1", "code": "%1$s"}, {"url": "nonsense"},
                                   {"url": "example.com/2", "code": "%1$s"}, {"url": "example.com/3", "expiresAt": "soon"},
                                   null, 7, {"url": "example.com/4"}, {"url": "example.com/4"}]}""".formatted(unique))
                .expect(200)
                .json()
                .get("items");

        assertThat(items)
                .extracting(item ->
                        item.path("status").asInt(0) + item.path("field").asString(""))
                .containsExactly("0", "400url", "409code", "400expiresAt", "400", "400", "0", "0");
        assertThat(items.get(6).get("id")).isEqualTo(items.get(7).get("id"));
        var tooMany = Map.of("items", Collections.nCopies(1001, Map.of("url", URL)));
        assertThat(api.post("/links/batch", tooMany).expect(400).text("detail")).contains("1000");
    }

    @Test
    void anIdempotencyKeyReplaysTheFirstAnswer() {
        Api keyed = api.withHeader("Idempotency-Key", "one");
        var body = Map.of("url", URL, "title", "Once");
        keyed.post("/links", Map.of("url", "nonsense")).expect(400);
        Answer first = keyed.post("/links", body).expect(201);
        api.patch("/links/" + first.text("id"), Map.of("title", "Changed")).expect(200);

        assertThat(keyed.post("/links", body).expect(201).body()).isEqualTo(first.body());
        keyed.post("/links", Map.of("url", URL)).expect(422);
        Api stranger = stack.newWorkspace().withHeader("Idempotency-Key", "one");
        assertThat(stranger.post("/links", body).expect(201).text("id")).isNotEqualTo(first.text("id"));

        Api batchKey = api.withHeader("Idempotency-Key", "two");
        var batch = Map.of("items", List.of(body, Map.of("url", "nonsense")));
        assertThat(batchKey.post("/links/batch", batch).expect(200).json())
                .isEqualTo(batchKey.post("/links/batch", batch).expect(200).json());

        stack.jdbc()
                .sql("update command.idempotency_keys set created_at = now() - interval '25h' where workspace_id = ?")
                .param(api.workspaceId())
                .update();
        assertThat(keyed.post("/links", body).expect(201).text("id")).isNotEqualTo(first.text("id"));
    }

    /** With keys, each request has a transaction of its own, as if each came through another node. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void racesHaveOneWinner(boolean ownTransactions) throws Exception {
        IntFunction<Api> client =
                i -> ownTransactions ? api.withHeader("Idempotency-Key", UUID.randomUUID() + "") : api;

        assertThat(atOnce(10, i -> client.apply(i).post("/links", Map.of("url", URL + i, "code", unique))))
                .extracting(Answer::status)
                .containsOnly(201, 409)
                .containsOnlyOnce(201);

        List<Answer> different = atOnce(50, i -> client.apply(i).post("/links", Map.of("url", URL + i)));
        for (int i = 0; i < different.size(); i++) {
            assertThat(stack.visitor().get("/" + different.get(i).text("code")).location())
                    .isEqualTo(URL + i);
        }

        List<Answer> same = atOnce(50, i -> client.apply(i).post("/links", Map.of("url", URL)));
        assertThat(same).extracting(Answer::status).containsOnly(200, 201).containsOnlyOnce(201);
        assertThat(same.stream().map(answer -> answer.text("id")).distinct()).hasSize(1);
    }

    @Test
    void requestsWithOneKeyAtOnceMakeOneLink() throws Exception {
        Api keyed = api.withHeader("Idempotency-Key", "race");

        List<Answer> answers = atOnce(20, i -> keyed.post("/links", Map.of("url", URL, "reuse", false)));

        assertThat(answers.stream().map(answer -> answer.expect(201).text("id")).distinct())
                .hasSize(1);
    }

    private Answer create(String code) {
        return api.post("/links", Map.of("url", URL, "code", code));
    }

    private static List<Answer> atOnce(int count, IntFunction<Answer> request) throws Exception {
        var threads = Executors.newFixedThreadPool(count);
        try {
            var calls = IntStream.range(0, count)
                    .<Callable<Answer>>mapToObj(i -> () -> request.apply(i))
                    .toList();
            var answers = new ArrayList<Answer>();
            for (Future<Answer> answer : threads.invokeAll(calls)) {
                answers.add(answer.get());
            }
            return answers;
        } finally {
            threads.shutdown();
        }
    }
}
