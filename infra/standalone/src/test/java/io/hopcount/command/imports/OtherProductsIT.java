package io.hopcount.command.imports;

import static io.hopcount.command.imports.Importing.createdSkippedFailed;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.testing.Api;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class OtherProductsIT {
    private static final Importing INTO = new Importing();

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiterString = "->", textBlock = """
            bitly  -> 'Link,Custom Link,Date created,Title,Destination URL,Engagements,Status\nHOST/bitly,,2021-06-01T10:00:00+0000,T,https://example.com/p,"1,500",Active'
            older  -> 'Bitlink,Long URL,Created,Clicks\nHOST/older,https://example.com/p,2021-06-01 10:00:00,1500'
            shlink -> 'createdAt,domain,shortCode,shortUrl,longUrl,title,tags,visits\n2021-06-01T12:00:00+02:00,HOST,shlink,https://HOST/shlink,https://example.com/p,,a|b,1500'
            dub    -> 'Short link,Destination URL,Clicks,Created at\nhttps://HOST/dub,https://example.com/p,1500,2021-06-01T10:00:00.000Z'
            yourls -> 'source,target,hits,timestamp\n/yourls/,https://example.com/p,1500,2021-06-01 10:00:00'
            kutt   -> '{"data":[{"address":"kutt","target":"https://example.com/p","domain":null,"link":"https://HOST/kutt","visit_count":1500,"created_at":"2021-06-01T10:00:00.000Z"}]}'
            """)
    void keepsCodeDateAndTotal(String code, String file) {
        assertThat(createdSkippedFailed(INTO.run("domain=" + INTO.host, file))).containsExactly(1, 0, 0);
        JsonNode link = INTO.link(code);
        assertThat(link.get("createdAt").asString()).isEqualTo("2021-06-01T10:00:00Z");
        assertThat(link.get("importedClicks").asInt()).isEqualTo(1500);
        assertThat(link.get("clicks").asInt()).isZero();
        assertThat(INTO.visit(code).location()).isEqualTo("https://example.com/p");
    }

    @Test
    void keepsBothOfABitlyRowsAddresses() {
        String code = UUID.randomUUID().toString();
        JsonNode report =
                INTO.run("", "Link,Custom Link,Destination URL\nbit.ly/" + code + ",HOST/fair,example.com/fair");
        assertThat(report.at("/warnings/0/detail").asString()).contains("bit.ly is not registered");
        assertThat(INTO.visit("fair").location()).isEqualTo("https://example.com/fair");
        assertThat(INTO.stack.visitor().get("/" + code).location()).isEqualTo("https://example.com/fair");
    }

    @Test
    void keepsCodesThatDifferOnlyInCase() {
        INTO.run("domain=" + INTO.host, "keyword,url\n7b,https://example.com/lower\n7B,https://example.com/upper");
        assertThat(INTO.visit("7b").location()).isEqualTo("https://example.com/lower");
        assertThat(INTO.visit("7B").location()).isEqualTo("https://example.com/upper");
    }

    @Test
    void neverOpensAProtectedOrBannedLink() {
        JsonNode report = INTO.run("", """
                [{"link": "https://HOST/secret", "target": "https://example.com/1", "password": true, "banned": false},
                 {"link": "https://HOST/spam", "target": "https://example.com/2", "password": false, "banned": true}]""");
        assertThat(report.at("/warnings/0/detail").asString()).contains("password");
        assertThat(report.at("/warnings/1/detail").asString()).contains("banned");
        INTO.visit("secret").expect(410);
        INTO.visit("spam").expect(410);
    }

    @Test
    void onlyAnAdministratorRegistersAFilesDomains() {
        String host = "new-" + UUID.randomUUID() + ".example";
        String file = "Short URL,Long URL\nhttps://" + host + "/x,https://example.com/x";
        INTO.send("registerDomains=true", file).expect(403);
        Api admin = INTO.stack.api();
        for (String dryRun : List.of("true", "false")) {
            assertThat(admin.get("/domains").body()).doesNotContain(host);
            String id = admin.post("/imports?registerDomains=true&dryRun=" + dryRun, file)
                    .expect(202)
                    .text("id");
            assertThat(Importing.finished(admin, id).get("warnings")).isEmpty();
        }
        assertThat(INTO.stack.visitor().withHost(host).get("/x").location()).isEqualTo("https://example.com/x");
    }
}
