package io.hopcount.integrations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ReportsIT {
    private final Stack stack = Stack.shared();
    private final Api admin = stack.api();
    private final Api stranger = admin.withKey(null);
    private final Api owner = stack.newWorkspace();
    private final String code = "Prize" + UUID.randomUUID();
    private final Answer link = owner.post("/links", Map.of("url", "https://example.com/prize", "code", code))
            .expect(201);
    private final String route = "/links/" + link.text("id");

    private Answer report(String shortUrl) {
        return stranger.post(
                "/reports", Map.of("shortUrl", shortUrl, "category", "phishing", "details", "It asks for my password"));
    }

    private List<JsonNode> reports(String status) {
        return admin.get("/reports?limit=1000&status=" + status)
                .expect(200)
                .json()
                .get("items")
                .valueStream()
                .filter(report -> report.at("/target/link/id").asString().equals(link.text("id")))
                .toList();
    }

    @Test
    void reportsQueueUpUntilTheyAreDismissedOrUpheld() {
        report(link.text("shortUrl").toLowerCase(Locale.ROOT).replace("http://", "") + ").")
                .expect(204);
        report(link.text("shortUrl") + "?utm_source=mail").expect(204);
        report(link.text("shortUrl") + "x%00%E2%80").expect(404);
        assertThat(reports("open"))
                .hasSize(2)
                .allMatch(report -> report.at("/target/link/url").asString().equals(link.text("url")));

        admin.post("/reports/" + reports("open").get(0).get("id").asString() + "/dismiss", null)
                .expect(204);
        admin.post("/takedowns", Map.of("shortUrl", link.text("shortUrl"), "reason", "Phishing"))
                .expect(201);
        assertThat(reports("open")).isEmpty();
        assertThat(reports("dismissed")).hasSize(1);
        assertThat(reports("upheld")).hasSize(1);
        assertThat(admin.get("/takedowns").expect(200).body()).contains(code);
    }

    @Test
    void aUrlOnAnotherHostIsNoLinkOfOurs() {
        String foreign = "https://phish.example/" + code;

        report(foreign).expect(404);
        admin.post("/takedowns", Map.of("shortUrl", foreign, "reason", "Phishing"))
                .expect(404);

        assertThat(owner.get(route).text("state")).isEqualTo("active");
    }

    @Test
    void oneLinkCannotFillTheQueue() {
        for (int i = 0; i < 23; i++) {
            report(link.text("shortUrl")).expect(204);
        }
        assertThat(reports("open")).hasSize(20);
        owner.post(route + "/purge", null).expect(204);
        assertThat(reports("open")).isEmpty();
    }

    @Test
    void theOwnerCannotUndoATakedownButAnAdministratorCan() {
        owner.patch(route, Map.of("title", "Second version")).expect(200);
        admin.post("/takedowns", Map.of("link", link.text("id"), "reason", "Phishing"))
                .expect(201);
        assertThat(owner.get(route).text("takedownReason")).isEqualTo("Phishing");

        owner.patch(route, Map.of("enabled", true, "url", "https://example.com/other"))
                .expect(403);
        owner.post(route + "/revert", Map.of("version", 1)).expect(403);
        owner.post(route + "/revive", null).expect(403);
        owner.post(route + "/aliases", Map.of("code", code + "2")).expect(403);
        owner.delete("/takedowns/" + link.text("id")).expect(403);
        assertCodeStaysGone();

        admin.delete("/takedowns/" + link.text("id")).expect(204);
        await().until(() -> stack.visitor().get("/" + code).status() == 302);
    }

    @Test
    void deletingOrPurgingDoesNotFreeTheCode() {
        admin.post("/takedowns", Map.of("link", link.text("id"), "reason", "Phishing"))
                .expect(201);
        owner.delete(route).expect(204);
        owner.post(route + "/restore", null).expect(403);
        assertCodeStaysGone();
        owner.post(route + "/purge", null).expect(204);
        assertCodeStaysGone();
    }

    private void assertCodeStaysGone() {
        String shouted = code.toUpperCase(Locale.ROOT);
        owner.post("/links", Map.of("url", link.text("url"), "code", shouted)).expect(409);
        String csv = "url,code\n" + link.text("url") + "," + code + "\n" + link.text("url") + "," + shouted + "\n";
        String job = "/imports/"
                + owner.withHeader("Content-Type", "text/csv")
                        .post("/imports", csv)
                        .expect(202)
                        .text("id");
        await().until(() -> !owner.get(job).text("status").equals("running"));
        assertThat(owner.get(job).text("created")).isEqualTo("0");
        await().until(() -> stack.visitor().get("/" + code).status() == 410
                && stack.visitor().get("/" + shouted).status() == 410);
    }
}
