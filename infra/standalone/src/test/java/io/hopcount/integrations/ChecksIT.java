package io.hopcount.integrations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ChecksIT {
    private final Stack stack = Stack.shared();
    private final Api api = stack.newWorkspace();
    private final Site site = new Site();

    @AfterEach
    void close() {
        api.send("PUT", "/check-policy", Map.of("enabled", false, "intervalDays", 7))
                .expect(200);
        site.close();
    }

    private Answer check(String path) {
        return api.post("/checks", Map.of("url", site.url(path))).expect(200);
    }

    private String link(String path) {
        return api.post("/links", Map.of("url", site.url(path))).expect(201).text("id");
    }

    private List<String> dead() {
        return api.get("/checks/dead").expect(200).json().findValuesAsString("linkId");
    }

    @Test
    void aCheckOffersTheTitleAndTellsDeadFromUnwelcome() {
        site.answer(
                "/menu",
                200,
                "Content-Type",
                "text/html",
                "<meta charset=iso-8859-1><title>\n Café &amp;\n tea </title>".getBytes(StandardCharsets.ISO_8859_1));
        site.redirect("/old", "/menu");
        assertThat(check("/old").text("title")).isEqualTo("Café & tea");
        Map.of(200, "alive", 404, "dead", 410, "dead", 403, "unknown", 429, "unknown", 502, "unreachable")
                .forEach((status, state) -> {
                    site.answer("/" + status, status, "");
                    assertThat(check("/" + status).text("state")).isEqualTo(state);
                });
        assertThat(api.post("/checks", Map.of("url", "mailto:desk@example.com"))
                        .expect(200)
                        .text("state"))
                .isEqualTo("unknown");
    }

    @Test
    void aResultIsKeptUntilTheUrlChangesOrTheLinkIsPurged() {
        site.answer("/gone", 404, "");
        site.answer("/page", 200, "<title>A\0&#xD800;page</title>");
        String gone = link("/gone");
        String page = link("/page");
        assertThat(site.calls("/gone")).isEmpty();
        api.post("/links/" + gone + "/check", null).expect(200);
        api.post("/links/" + page + "/check", null).expect(200);
        String both = "/checks?link=" + gone + "&link=" + page;
        assertThat(api.get(both).expect(200).json().findValuesAsString("state")).containsExactly("dead", "alive");
        assertThat(dead()).containsExactly(gone);
        assertThat(stack.newWorkspace().get(both).json().get("items")).isEmpty();

        api.patch("/links/" + gone, Map.of("url", site.url("/mended"))).expect(200);
        assertThat(dead()).isEmpty();
        api.post("/links/" + page + "/purge", null).expect(204);
        assertThat(stack.jdbc()
                        .sql("select link_id::text from command.link_checks")
                        .query(String.class)
                        .list())
                .contains(gone)
                .doesNotContain(page);
    }

    @Test
    void whatStaysUnreachableForADayIsDead() {
        site.answer("/down", 500, "");
        String id = link("/down");
        api.post("/links/" + id + "/check", null).expect(200);
        api.post("/links/" + id + "/check", null).expect(200);
        assertThat(dead()).isEmpty();
        stack.jdbc()
                .sql(
                        "update command.link_checks set failing_since = now() - interval '25 hours' where link_id = ?::uuid")
                .param(id)
                .update();
        api.post("/links/" + id + "/check", null).expect(200);
        assertThat(dead()).containsExactly(id);
    }

    @Test
    void theScheduleChecksOnlyWhereItIsOnAndSparesOneTimeLinks() {
        site.answer("/gone", 404, "");
        stack.newWorkspace().post("/links", Map.of("url", site.url("/theirs"))).expect(201);
        api.post("/links", Map.of("url", site.url("/once"), "maxClicks", 1)).expect(201);
        String gone = link("/gone");
        String page = link("/page");
        assertThat(api.get("/check-policy").text("enabled")).isEqualTo("false");
        api.send("PUT", "/check-policy", Map.of("enabled", true, "intervalDays", 7))
                .expect(200);

        await().until(() ->
                api.get("/checks?link=" + gone + "," + page).json().get("items").size() == 2);
        await().until(() -> stack.jdbc()
                        .sql("select count(*) from command.check_hosts")
                        .query(Long.class)
                        .single()
                == 0);
        assertThat(dead()).containsExactly(gone);
        assertThat(site.calls("/page")).hasSize(1);
        assertThat(site.calls("/once")).isEmpty();
        assertThat(site.calls("/theirs")).isEmpty();
    }
}
