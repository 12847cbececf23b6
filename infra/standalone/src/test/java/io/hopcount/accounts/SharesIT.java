package io.hopcount.accounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SharesIT {
    private final Stack stack = Stack.shared();
    private final Api workspace = stack.newWorkspace();
    private final String shared = visitedLink(1, "public", "internal");
    private final String hidden = visitedLink(2, "internal");

    @Test
    void aShareShowsItsOwnLinkOrTagWhateverItAsksFor() {
        await().until(() -> clicks(workspace, "") == 3);
        for (Map<String, String> subject : List.of(Map.of("link", shared), Map.of("tag", "public"))) {
            Api viewer = workspace.withKey(
                    workspace.post("/shares", subject).expect(201).text("token"));
            assertThat(clicks(viewer, "")).isEqualTo(1);
            assertThat(clicks(viewer, "?tag=&link=")).isEqualTo(1);
            assertThat(viewer.get("/stats?groupBy=link").expect(200).body())
                    .contains(shared)
                    .doesNotContain(hidden, "example.com");
            for (String query : List.of("link=" + hidden, "tag=internal", "groupBy=tag", "groupBy=country,tag")) {
                viewer.get("/stats?" + query).expect(403);
            }
            assertThat(viewer.get("/stats?link=" + shared + "&link=" + hidden + "&groupBy=link")
                            .body())
                    .doesNotContain(hidden);
        }
    }

    @Test
    void aShareSaysWhatItShowsUntilItIsRevoked() {
        Answer issued = workspace
                .post("/shares", Map.of("tag", " Public", "name", "Spring"))
                .expect(201);
        assertThat(issued.text("url")).endsWith("/share#" + issued.text("token"));
        Api viewer = workspace.withKey(issued.text("token"));
        assertThat(viewer.get("/me").json().get("share").findValuesAsString("tag"))
                .containsExactly("public");
        assertThat(workspace.get("/shares?tag=public").body())
                .contains("Spring")
                .doesNotContain(viewer.key());
        assertThat(workspace.get("/shares?link=" + hidden).json().get("items")).isEmpty();

        workspace.delete("/shares/" + issued.text("id")).expect(204);
        viewer.get("/stats").expect(401);
    }

    @Test
    void aShareExpiresWithTheKeyThatMadeIt() {
        Instant end = Instant.now().plus(1, ChronoUnit.DAYS).truncatedTo(ChronoUnit.SECONDS);
        Answer key = workspace.post("/keys", Map.of("name", "Passing", "scopes", List.of("admin"), "expiresAt", end));
        Answer issued = workspace
                .withKey(key.text("key"))
                .post("/shares", Map.of("link", shared))
                .expect(201);
        assertThat(workspace.get("/shares").json().at("/items/0/expiresAt").asString())
                .isEqualTo(end.toString());

        stack.jdbc()
                .sql("update command.shares set expires_at = now() where id = ?::uuid")
                .param(issued.text("id"))
                .update();
        workspace.withKey(issued.text("token")).get("/stats").expect(401);
    }

    @Test
    void aShareIsForExactlyOneThing() {
        workspace.post("/shares", Map.of()).expect(400);
        workspace.post("/shares", Map.of("link", shared, "tag", "public")).expect(400);
        workspace.post("/shares", Map.of("tag", "unused")).expect(404);
    }

    private String visitedLink(int visits, String... tags) {
        Answer link = workspace
                .post("/links", Map.of("url", "https://example.com/", "tags", tags))
                .expect(201);
        for (int i = 0; i < visits; i++) {
            stack.visitor().get("/" + link.text("code")).expect(302);
        }
        return link.text("id");
    }

    private static long clicks(Api api, String query) {
        return api.get("/stats" + query).expect(200).json().get("clicks").asLong();
    }
}
