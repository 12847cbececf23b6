package io.hopcount.query.link;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LongListsIT {
    private static final String URL = "https://example.com/";

    private final Api api = Stack.shared().newWorkspace();

    @Test
    void matchesAreFoundHoweverFarDownTheyLie() {
        List<String> old = List.of("x0x", "ends in X0", "x0/", "éx0é", "東京");
        old.forEach(title -> create(1, Map.of("url", URL, "title", title, "tags", List.of("old", "any"))));
        create(1, Map.of("url", URL, "title", "last x0"));
        IntStream.range(0, 7).forEach(i -> create(900, Map.of("url", URL, "tags", List.of("any"))));

        assertThat(titles("q=x0")).containsExactly("last x0", "éx0é", "x0/", "ends in X0", "x0x");
        assertThat(titles("q=" + URLEncoder.encode("京", StandardCharsets.UTF_8)))
                .containsExactly("東京");
        assertThat(titles("q=ends&tag=any")).containsExactly("ends in X0");
        assertThat(titles("tag=old&sort=oldest")).isEqualTo(old);
        assertThat(titles("tag=any&tag=old")).containsExactlyInAnyOrderElementsOf(old);
        assertThat(titles("q=y0")).isEmpty();
    }

    @Test
    void pagesOfVeryLargeLinksEndEarlyAndLeaveNoneOut() {
        var rule = Map.of("url", URL + "a".repeat(15_900), "devices", List.of("tv"));
        String id = create(100, Map.of("url", URL, "rules", Collections.nCopies(6, rule)));
        IntStream.range(0, 50)
                .forEach(
                        i -> api.patch("/links/" + id, Map.of("title", "t" + i)).expect(200));

        assertThat(pages("/links?limit=1000", "id"))
                .hasSize(2)
                .flatMap(page -> page)
                .doesNotHaveDuplicates()
                .hasSize(100);
        assertThat(pages("/links/" + id + "/history?limit=1000", "version"))
                .hasSize(2)
                .flatMap(page -> page)
                .doesNotHaveDuplicates()
                .hasSize(51);
    }

    /** Returns the first one's id. */
    private String create(int copies, Map<String, ?> link) {
        return api.post("/links/batch", Map.of("items", Collections.nCopies(copies, link)))
                .expect(200)
                .json()
                .at("/items/0/id")
                .asString();
    }

    private List<String> titles(String query) {
        return pages("/links?limit=2&" + query, "title").stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<List<String>> pages(String path, String field) {
        List<List<String>> pages = new ArrayList<>();
        for (String next = path; next != null; ) {
            JsonNode page = api.get(next).expect(200).json();
            pages.add(page.get("items")
                    .valueStream()
                    .map(item -> item.get(field).asString())
                    .toList());
            next = page.hasNonNull("next")
                    ? path + "&cursor=" + page.get("next").asString()
                    : null;
        }
        return pages;
    }
}
