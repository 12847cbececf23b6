package io.hopcount.command.imports;

import static io.hopcount.command.imports.Importing.createdSkippedFailed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.testing.Api;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ImportIT {
    private static final String FIVE_ROWS = """
            URL,Short link,Title
            https://example.com/1,HOST/one,
            https://example.com/2,,Flyer
            javascript:alert(1),HOST/three,
            https://example.com/2,,Poster
            example.org/5,HOST/five,
            """;

    private final Importing into = new Importing();

    @Test
    void aBadRowFailsAloneAndASecondRunAddsNothing() {
        JsonNode first = into.run("", FIVE_ROWS);
        assertThat(createdSkippedFailed(first)).containsExactly(4, 0, 1);
        assertThat(first.at("/errors/0/row").asInt()).isEqualTo(4);
        assertThat(first.at("/errors/0/detail").asString()).contains("javascript:");

        into.api
                .patch("/links/" + into.link("one").get("id").asString(), Map.of("url", "https://example.com/edited"))
                .expect(200);
        assertThat(createdSkippedFailed(into.run("", FIVE_ROWS))).containsExactly(0, 4, 1);
        assertThat(into.links()).hasSize(4);
        into.stack.newWorkspace().get("/imports/" + first.get("id").asString()).expect(404);
        into.stack
                .newWorkspace()
                .get("/imports/" + first.get("id").asString() + "/rows")
                .expect(404);
    }

    @Test
    void aTakenCodeIsReportedAndItsLinkLeftAlone() {
        into.api
                .post("/links", Map.of("url", "https://example.com/old", "code", "a", "domain", into.host))
                .expect(201);
        JsonNode report = into.run("", """
                URL,Short link,Aliases,Title
                https://example.com/new,HOST/a,,
                https://example.com/old,HOST/a,,
                https://example.com/other,HOST/a,HOST/b,
                https://example.com/nul,HOST/c,,x\0y
                """);
        assertThat(createdSkippedFailed(report)).containsExactly(1, 1, 2);
        assertThat(report.at("/errors/0/detail").asString()).contains("\"a\" is taken");
        assertThat(report.at("/warnings/0/detail").asString()).contains("\"a\" is taken");
        assertThat(into.visit("a").location()).isEqualTo("https://example.com/old");
        assertThat(into.visit("b").location()).isEqualTo("https://example.com/other");
    }

    @Test
    void aDryRunForetellsTheResultAcrossChunksAndChangesNothing() {
        String file = Importing.manyRows(1_100)
                + "https://example.com/0,HOST/c0\nhttps://example.com/1,\nhttps://example.com/other,HOST/c2\n";
        JsonNode dry = into.run("dryRun", file);
        assertThat(createdSkippedFailed(dry)).containsExactly(1_100, 2, 1);
        assertThat(dry.at("/preview/0/shortUrl").asString()).endsWith(into.host + "/c0");
        assertThat(into.links()).isEmpty();

        JsonNode real = into.run("", file);
        assertThat(createdSkippedFailed(real)).isEqualTo(createdSkippedFailed(dry));
        assertThat(real.get("errors")).isEqualTo(dry.get("errors"));

        List<Integer> rows = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            JsonNode page = into.api
                    .get("/imports/" + real.get("id").asString() + "/rows?limit=700&cursor=" + cursor)
                    .expect(200)
                    .json();
            page.get("items").forEach(item -> rows.add(item.get("row").asInt()));
            cursor = page.hasNonNull("next") ? page.get("next").asString() : null;
        }
        assertThat(rows).isEqualTo(IntStream.rangeClosed(2, 1_104).boxed().toList());
    }

    @Test
    void aPurgeRemovesTheUrlFromADryRunsPreview() {
        String file = "URL,Short link\nhttps://example.com/confidential,HOST/secret";
        String report = "/imports/" + into.run("dryRun", file).get("id").asString();
        into.run("", file);
        assertThat(into.api.get(report).body()).contains("confidential");

        into.api
                .post("/links/" + into.link("secret").get("id").asString() + "/purge", null)
                .expect(204);

        assertThat(into.api.get(report).expect(200).body()).doesNotContain("confidential");
    }

    @Test
    void aRefusedImportRegistersNoDomain() {
        Api keyed = into.stack.api().withHeader("Idempotency-Key", into.host);
        keyed.post("/imports?dryRun=true", "example.com/a").expect(202);

        keyed.post("/imports?registerDomains=true", "URL,Short link\nexample.com/a,new." + into.host + "/a")
                .expect(422);

        assertThat(keyed.get("/domains").expect(200).body()).doesNotContain("new." + into.host);
    }

    @Test
    void aDryRunOfLargeLinksStillSeesItsEarlierRows() {
        String url = "https://example.com/" + "a".repeat(3_000);
        String rows = IntStream.range(0, 50)
                .mapToObj(i -> url + ",c" + i + ","
                        + IntStream.range(0, 60)
                                .mapToObj(n -> "c" + i + "-" + n)
                                .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("\n", "URL,Code,Aliases\n", "\nexample.com/other,c0-0,"));

        assertThat(createdSkippedFailed(into.run("dryRun", rows))).containsExactly(50, 0, 1);
        assertThat(into.links()).isEmpty();
    }

    @Test
    void aKeyReplaysTheFirstAnswer() {
        Api keyed = into.api.withHeader("Idempotency-Key", "spring");
        String id = keyed.post("/imports", "example.com/a").expect(202).text("id");
        assertThat(keyed.post("/imports", "example.com/a").expect(202).text("id"))
                .isEqualTo(id);
        keyed.post("/imports", "example.com/b").expect(422);
        keyed.post("/imports?dryRun=true", "example.com/a").expect(422);
    }

    @Test
    void aFileThatCannotBeTakenIsRefusedWholeWithItsCause() {
        String dated = "URL,Short link,Created\nexample.com,HOST/d,03/04/2025 12:00";
        assertThat(into.send("", dated).expect(400).text("field")).isEqualTo("dateOrder");
        assertThat(into.send("", "URL\n" + "a.io\n".repeat(1_000_001))
                        .expect(413)
                        .text("detail"))
                .contains("1,000,000");
        into.api
                .withHeader("Content-Type", "multipart/form-data; boundary=x")
                .post("/imports", "--x--")
                .expect(415);
        assertThat(into.api.get("/imports").json().get("items")).isEmpty();

        into.run("dateOrder=dmy&tz=Europe/Berlin", dated);
        assertThat(into.link("d").get("createdAt").asString()).isEqualTo("2025-04-03T10:00:00Z");
    }

    @Test
    void stepsThatOverlapStillLetTheFirstRowWin() {
        // Each chunk asks for 500 new codes, and again for those of the chunk before.
        String stem = "c" + into.api.workspaceId().toString().substring(24) + "-";
        StringBuilder file = new StringBuilder("URL,Code\n");
        for (int row = 0; row < 4_000; row++) {
            int chunk = row / 1_000;
            boolean again = row % 2 == 1 && chunk > 0;
            file.append("https://example.com/%s/%d,%s%d\n"
                    .formatted(again ? "late" : "first", row, stem, again ? row - 1_001 : row));
        }
        ImportWorker worker = into.stack.bean(ImportWorker.class);
        worker.stop();
        try {
            String id = into.send("", file.toString()).expect(202).text("id");
            await().until(() -> {
                CompletableFuture.allOf(Stream.generate(() -> CompletableFuture.runAsync(
                                        into.stack.bean(ImportSteps.class)::next, task -> new Thread(task).start()))
                                .limit(4)
                                .toArray(CompletableFuture<?>[]::new))
                        .join();
                return !into.api.get("/imports/" + id).text("status").equals("running");
            });
            assertThat(createdSkippedFailed(into.api.get("/imports/" + id).json()))
                    .containsExactly(2_500, 0, 1_500);
            assertThat(into.api.get("/exports/links").body()).doesNotContain("/late/");
        } finally {
            worker.start();
        }
    }

    @Test
    void anotherNodeGoesOnWhereOneStoppedAndCancellingStopsOne() throws Exception {
        ImportWorker worker = into.stack.bean(ImportWorker.class);
        worker.stop();
        try {
            String id = into.send("", Importing.manyRows(2_100)).expect(202).text("id");
            String cancelled = into.send("", "example.com/never").expect(202).text("id");
            into.api.post("/imports/" + cancelled + "/cancel", null).expect(200);
            await().until(() -> {
                into.stack.bean(ImportSteps.class).next();
                return into.api.get("/imports/" + id).json().get("created").asInt() > 0;
            });
            assertThat(into.api.get("/imports/" + id).text("status")).isEqualTo("running");
            try (var other = into.stack.startCommandNode(Map.of())) {
                assertThat(createdSkippedFailed(Importing.finished(into.api.at(other), id)))
                        .containsExactly(2_100, 0, 0);
            }
            assertThat(into.api.get("/imports/" + cancelled).text("status")).isEqualTo("failed");
            assertThat(into.api.get("/exports/links").body().lines()).hasSize(1 + 2_100);
        } finally {
            worker.start();
        }
    }
}
