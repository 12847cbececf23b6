package io.hopcount.accounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Node;
import io.hopcount.testing.Stack;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class KeysIT {
    private final Stack stack = Stack.shared();
    private final Api admin = stack.newWorkspace();

    @Test
    void aKeyWorksInEitherHeaderUntilItIsRevoked() {
        Answer issued = admin.post("/keys", Map.of("name", "Reader", "scopes", List.of("links:read")))
                .expect(201);
        Api reader = admin.withKey(issued.text("key"));
        assertThat(listed("Reader").path("lastUsedAt").isString()).isFalse();

        assertThat(reader.get("/me").json().get("scopes").toString()).isEqualTo("[\"links:read\"]");
        admin.withKey(null)
                .withHeader("Authorization", "bearer " + reader.key())
                .get("/me")
                .expect(200);
        assertThat(listed("Reader").path("lastUsedAt").isString()).isTrue();

        admin.delete("/keys/" + issued.text("id")).expect(204);
        assertThat(reader.get("/me").expect(401).header("WWW-Authenticate")).isEqualTo("Bearer");
        assertThat(admin.get("/keys").body()).doesNotContain("Reader");
    }

    @Test
    void aRevocationByAnotherNodeArrivesWithoutAnyMessage() {
        admin.get("/me").expect(200);
        stack.jdbc()
                .sql("update command.api_keys set revoked_at = now() where workspace_id = ?")
                .param(admin.workspaceId())
                .update();
        await().until(() -> admin.get("/me").status() == 401);
    }

    @Test
    void anExpiredKeyIsRefused() {
        Answer issued = adminKey(admin, Instant.now().plus(1, ChronoUnit.DAYS)).expect(201);
        stack.jdbc()
                .sql("update command.api_keys set expires_at = now() where id = ?::uuid")
                .param(issued.text("id"))
                .update();
        admin.withKey(issued.text("key")).get("/me").expect(401);
    }

    @Test
    void aKeyIsStoredOnlyAsAHash() {
        assertThat(stack.jdbc()
                        .sql("select k::text from command.api_keys k")
                        .query(String.class)
                        .list())
                .isNotEmpty()
                .noneMatch(row -> row.contains(admin.key()) || row.contains(Node.ADMIN_KEY));
    }

    @Test
    void aKeyMakesNoStrongerOne() {
        Map<String, Object> strongest = Map.of("name", "Root", "scopes", List.of("admin"), "instanceAdmin", true);
        admin.post("/keys", strongest).expect(403);
        Answer root = stack.api().post("/keys", strongest).expect(201);
        admin.withKey(root.text("key")).get("/workspaces").expect(200);

        Api plain = admin.withKey(stack.api()
                .post("/keys", Map.of("name", "Plain", "scopes", List.of("admin")))
                .text("key"));
        plain.get("/workspaces").expect(403);
        plain.delete("/keys/" + root.text("id")).expect(403);
    }

    @Test
    void aKeyMakesNothingThatOutlivesIt() {
        Instant end = Instant.now().plus(1, ChronoUnit.DAYS).truncatedTo(ChronoUnit.SECONDS);
        Api passing = admin.withKey(adminKey(admin, end).text("key"));

        assertThat(adminKey(passing, end.plusSeconds(1)).expect(403).text("field"))
                .isEqualTo("expiresAt");
        Answer inherited = passing.post("/keys", Map.of("name", "Heir", "scopes", List.of("admin")))
                .expect(201);
        assertThat(inherited.text("expiresAt")).isEqualTo(end.toString());
        passing.post("/invitations", Map.of("email", Browser.newEmail(), "role", "owner"))
                .expect(403);
    }

    @Test
    void aKeyDoesNotActInAnotherWorkspace() {
        admin.withHeader("X-Workspace", admin.workspaceId().toString())
                .get("/me")
                .expect(200);
        admin.get("/me?workspace=" + stack.newWorkspace().workspaceId()).expect(403);
    }

    @Test
    void pagesHoldEveryKeyOnce() {
        for (String name : List.of("b", "A", "ä", "b")) {
            admin.post("/keys", Map.of("name", name, "scopes", List.of("admin")))
                    .expect(201);
        }
        List<String> names = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            JsonNode page =
                    admin.get("/keys?limit=2&cursor=" + cursor).expect(200).json();
            names.addAll(page.get("items").findValuesAsString("name"));
            cursor = page.path("next").stringValue(null);
        }
        assertThat(names).containsExactly("A", "b", "b", "First key", "ä");
    }

    private static Answer adminKey(Api maker, Instant expiresAt) {
        return maker.post("/keys", Map.of("name", "Passing", "scopes", List.of("admin"), "expiresAt", expiresAt));
    }

    private JsonNode listed(String name) {
        return admin.get("/keys")
                .expect(200)
                .json()
                .get("items")
                .valueStream()
                .filter(key -> key.get("name").asString().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
