package io.hopcount.command.imports;

import static io.hopcount.command.imports.Importing.createdSkippedFailed;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class ExportIT {
    private final Importing from = new Importing();

    @Test
    void anExportImportsBackWhole() {
        create("""
                "code": "tea", "title": "Tea, \\"hot\\"", "tags": ["drinks", "winter"], "archived": true""");
        create("""
                "code": "-sum", "title": "=1+1", "notes": "'=2\\r\\nand; more", "tags": ["a, b", "c|d"], "enabled": false""");
        String id = create("""
                "code": "메뉴/all", "startsAt": "2020-01-01T00:00:00Z", "expiresAt": "2999-01-01T00:00:00.123Z",
                "maxClicks": 5, "idleDays": 0, "fallbackUrl": "https://example.com/over", "forwardQuery": false,
                "redirectStatus": 308, "utm": {"source": "s", "medium": "m", "campaign": "c", "term": "t", "content": "+x"},
                "rules": [{"name": "DE", "url": "https://example.com/de", "countries": ["DE"], "until": "2999-01-01T00:00:00Z"}],
                "variants": [{"url": "https://example.com/a", "weight": 3}, {"url": "https://example.com/b"}]""");
        from.api.patch("/links/" + id, Map.of("code", "renamed")).expect(200);

        String file = export("");
        assertThat(file).contains(",'=1+1,");
        assertThat(createdSkippedFailed(from.run("", file))).containsExactly(0, 3, 0);

        var to = new Importing();
        JsonNode report = to.run("", file.replace(from.host, "HOST"));
        assertThat(createdSkippedFailed(report)).containsExactly(3, 0, 0);
        assertThat(report.at("/layout/ignoredColumns")).isEmpty();
        assertThat(portable(to)).containsExactlyInAnyOrderElementsOf(portable(from));
    }

    @Test
    void whatWasClosedStaysClosed() {
        create("\"code\": \"locked\", \"password\": \"open sesame\"");
        create("\"code\": \"once\", \"maxClicks\": 1");
        create("\"code\": \"thrice\", \"maxClicks\": 3");
        from.visit("once").expect(302);
        from.visit("thrice").expect(302);

        var to = new Importing();
        to.run("", export("").replace(from.host, "HOST"));
        to.visit("locked").expect(410);
        to.visit("once").expect(410);
        assertThat(to.link("thrice").get("clicksLeft").asInt()).isEqualTo(2);
    }

    @Test
    void takesTheListsFilters() {
        for (int i = 0; i < 10; i++) {
            create("\"tags\": [\"" + (i < 2 ? "few" : "many") + "\"]");
        }
        assertThat(export("tag=few").lines()).hasSize(1 + 2);
        assertThat(from.stack.newWorkspace().get("/exports/links").body().lines())
                .hasSize(1);
    }

    private String create(String fields) {
        String body = "{\"url\": \"https://example.com/?a=1,2\", \"domain\": \"" + from.host + "\", " + fields + "}";
        return from.api.post("/links", body).expect(201).text("id");
    }

    private String export(String filters) {
        return from.api.get("/exports/links?" + filters).expect(200).body();
    }

    private static List<String> portable(Importing workspace) {
        return workspace
                .links()
                .valueStream()
                .map(link -> ((ObjectNode) link).without(List.of("id", "version", "updatedAt")))
                .map(link -> link.toString().replace(workspace.host, "HOST"))
                .toList();
    }
}
