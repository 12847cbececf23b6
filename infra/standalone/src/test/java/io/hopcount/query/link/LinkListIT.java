package io.hopcount.query.link;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LinkListIT {
    private final Stack stack = Stack.shared();
    private final Api api = stack.newWorkspace();

    @Test
    void everySortPagesThroughEachLinkOnce() {
        List<String> ids = IntStream.range(0, 6)
                .mapToObj(i -> create("n" + i, List.of("all")))
                .toList();
        count(ids.get(1), 5, "2026-01-03");
        count(ids.get(2), 9, "2026-01-01");
        count(ids.get(3), 0, null);
        count(ids.get(4), 5, "2026-01-02");

        for (String filter : List.of("", "&q=example", "&tag=all")) {
            for (int limit : new int[] {1, 2, 3, 6}) {
                String query = filter + "&limit=" + limit;
                assertThat(titles("sort=date" + query)).containsExactly("n5", "n4", "n3", "n2", "n1", "n0");
                assertThat(titles("sort=oldest" + query)).containsExactly("n0", "n1", "n2", "n3", "n4", "n5");
                assertThat(titles("sort=clicks" + query)).containsExactly("n2", "n4", "n1", "n5", "n3", "n0");
                assertThat(titles("sort=lastClick" + query)).containsExactly("n1", "n4", "n2", "n5", "n3", "n0");
            }
        }
        assertThat(api.get("/links?sort=clicks").json().at("/items/0/clicks").asInt())
                .isEqualTo(9);
        assertThat(stack.newWorkspace().get("/links?sort=clicks").json().get("items"))
                .isEmpty();
    }

    @Test
    void aSearchFindsPartsOfCodesTitlesUrlsAndTagsInAnyCase() {
        String code = "Sale" + UUID.randomUUID().toString().substring(0, 8);
        var link = api.post(
                "/links", Map.of("url", "https://shop.example.org/Tea?x=1", "code", code, "title", "Зелёный чай"));
        api.patch("/links/" + link.text("id"), Map.of("code", code.substring(4)))
                .expect(200);
        create("100% off", List.of("Winter, cold"));

        for (String q : List.of("ЗЕЛЁН", "чай tea", "https://shop.example.org/Tea?x=1", code, link.text("shortUrl"))) {
            assertThat(titles("q=" + encode(q))).as(q).containsExactly("Зелёный чай");
        }
        assertThat(titles("q=" + encode("%"))).containsExactly("100% off");
        assertThat(titles("q=winter")).containsExactly("100% off");
        assertThat(titles("q=_")).isEmpty();
        assertThat(titles("q=" + encode("\\"))).isEmpty();
        assertThat(titles("tag=" + encode("Winter, cold"))).containsExactly("100% off");
        assertThat(titles("code=" + code.toUpperCase(Locale.ROOT))).containsExactly("Зелёный чай");
        assertThat(titles("code=" + code + "&domain=" + link.text("domain"))).hasSize(1);
        assertThat(stack.newWorkspace().get("/links?code=" + code).json().get("items"))
                .isEmpty();
    }

    @Test
    void aSearchFindsWhatPeoplePaste() {
        String host = "go-" + UUID.randomUUID() + ".example";
        stack.api()
                .post("/domains", Map.of("domain", host, "workspaceId", api.workspaceId()))
                .expect(201);
        var link = api.post(
                        "/links",
                        Map.of(
                                "url",
                                "https://bücher.example/日本/a b",
                                "domain",
                                host,
                                "code",
                                "menü",
                                "title",
                                "Books"))
                .expect(201);
        create("other", List.of());

        for (String q : List.of(
                link.text("shortUrl"),
                host + "/menü?utm_source=x",
                "BÜCHER.example",
                "日本",
                "https://bücher.example/日本/a%20b",
                link.text("url"))) {
            assertThat(titles("q=" + encode(q))).as(q).containsExactly("Books");
        }
        assertThat(titles("q=" + encode("elsewhere.example/menü"))).isEmpty();
        assertThat(titles("q=" + encode("%00"))).isEmpty();
    }

    @Test
    void archivedAndDeletedLinksAreShownOnRequest() {
        create("plain", List.of());
        api.patch("/links/" + create("archived", List.of()), Map.of("archived", true));
        api.patch("/links/" + create("disabled", List.of()), Map.of("enabled", false));
        api.delete("/links/" + create("deleted", List.of()));

        assertThat(titles("")).containsExactly("disabled", "plain");
        assertThat(titles("show=all")).containsExactly("disabled", "archived", "plain");
        List.of("archived", "disabled", "deleted")
                .forEach(shown -> assertThat(titles("show=" + shown)).containsExactly(shown));
    }

    @Test
    void aBadParameterIsNamed() {
        create("a", List.of());
        create("b", List.of());
        String byDate = api.get("/links?limit=1").text("next");

        Map.of(
                        "limit=0",
                        "limit",
                        "sort=best",
                        "sort",
                        "cursor=abc",
                        "cursor",
                        "sort=clicks&cursor=" + byDate,
                        "cursor")
                .forEach((query, field) -> assertThat(
                                api.get("/links?" + query).expect(400).text("field"))
                        .isEqualTo(field));
        api.get("/links?q=a%00b").expect(400);
    }

    @Test
    void tagsAreCountedRenamedAndRemoved() {
        create("one", List.of("a", "b"));
        create("two", List.of("a"));
        String deleted = create("three", List.of("a"));
        api.delete("/links/" + deleted);
        assertThat(tags()).containsExactly("a=2", "b=1");
        assertThat(titles("tag=a&tag=b")).containsExactly("one");

        assertThat(api.post("/tags/rename", Map.of("from", "a", "to", "b"))
                        .expect(200)
                        .text("links"))
                .isEqualTo("3");
        api.post("/links/" + deleted + "/restore", null).expect(200);
        assertThat(tags()).containsExactly("b=3");

        api.delete("/tags?tag=b").expect(200);
        assertThat(tags()).isEmpty();
    }

    private List<String> tags() {
        return api.get("/tags")
                .expect(200)
                .json()
                .get("items")
                .valueStream()
                .map(tag -> tag.get("tag").asString() + "=" + tag.get("links"))
                .toList();
    }

    private String create(String title, List<String> tags) {
        return api.post("/links", Map.of("url", "https://example.com/", "title", title, "tags", tags))
                .expect(201)
                .text("id");
    }

    private void count(String id, int clicks, String lastClick) {
        stack.jdbc().sql("""
                        insert into analytics.link_totals
                            (link_id, workspace_id, clicks, visitors, bots, first_quarter, last_quarter, last_click_at)
                        values (?::uuid, ?, ?, 0, 1, 0, 0, ?::timestamptz)""").params(id, api.workspaceId(), clicks, lastClick).update();
    }

    private List<String> titles(String query) {
        List<String> titles = new ArrayList<>();
        String cursor = "";
        do {
            JsonNode page =
                    api.get("/links?" + query + "&cursor=" + cursor).expect(200).json();
            page.get("items").forEach(link -> titles.add(link.get("title").asString()));
            cursor = page.hasNonNull("next") ? page.get("next").asString() : null;
        } while (cursor != null);
        return titles;
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }
}
