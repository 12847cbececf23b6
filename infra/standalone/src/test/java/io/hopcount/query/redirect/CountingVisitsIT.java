package io.hopcount.query.redirect;

import static io.hopcount.query.redirect.TestLink.unique;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.testing.Api;
import io.hopcount.testing.QueryNode;
import io.hopcount.testing.Stack;
import io.hopcount.testing.Visitor;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CountingVisitsIT {
    static final String MASTODON = "http.rb/5.2.0 (Mastodon/4.3.1; +https://social.example/)";
    static final String IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15"
            + " (KHTML, like Gecko) Mobile/15E148";
    /** An address of a German university, and one of an American. They are header text only. */
    static final String IN_GERMANY = "141.20.1.1";

    static final String IN_AMERICA = "18.9.1.1";

    private final Stack stack = Stack.shared();
    private final Api api = stack.newWorkspace();
    private final Visitor visitor = stack.visitor();
    private final TestLink link = TestLink.create(api, Map.of());

    @Test
    void headRequestsAreRedirectedAndKeptApart() {
        for (int request = 0; request < 3; request++) {
            assertThat(visitor.head(link.path()).expect(302).location()).isEqualTo(TestLink.URL);
        }
        visitor.get(link.path()).expect(302);
        link.awaitCounted(1, 1, 3);
    }

    @Test
    void previewFetchesAreBotsInEveryView() {
        for (int fetch = 0; fetch < 200; fetch++) {
            visitor.withAgent(MASTODON).get(link.path()).expect(302);
        }
        for (int person = 0; person < 4; person++) {
            visitor.from("203.0.113." + person).get(link.path()).expect(302);
        }
        link.awaitCounted(4, 4, 200);

        assertThat(link.by("device", "clicks")).isEqualTo(Map.of("desktop", 4L));
        assertThat(link.by("device", "bots")).isEqualTo(Map.of("bot", 200L));
        assertThat(api.get("/links/" + link.id()).json().get("clicks").asLong()).isEqualTo(4);
        assertThat(api.get("/links").json().at("/items/0/clicks").asLong()).isEqualTo(4);
        assertThat(api.get("/stats").json().get("bots").asLong()).isEqualTo(200);
    }

    @Test
    void inAppBrowsersAndACubotPhoneArePeople() {
        List.of(
                        IPHONE + " Instagram 355.0.0.25.91 (iPhone15,2; iOS 18_1; en_US; en; scale=3.00; 1179x2556)",
                        IPHONE + " [FBAN/FBIOS;FBAV/490.0.0.41.104;FBDV/iPhone15,2;FBSN/iOS;FBSV/18.1]",
                        "Mozilla/5.0 (Linux; Android 12; CUBOT P60) AppleWebKit/537.36 (KHTML, like Gecko)"
                                + " Chrome/130.0.0.0 Mobile Safari/537.36")
                .forEach(agent -> visitor.withAgent(agent).get(link.path()).expect(302));

        link.awaitClicksBy("browser", Map.of("Instagram", 1L, "Facebook", 1L, "Chrome", 1L));
    }

    @Test
    void aPrefetchIsDeclinedAndOneBrowserIsOneVisitor() {
        assertThat(visitor.withHeader("Sec-Purpose", "prefetch;prerender")
                        .get(link.path())
                        .expect(503)
                        .location())
                .isNull();
        for (int visit = 0; visit < 3; visit++) {
            visitor.get(link.path()).expect(302);
        }
        link.awaitCounted(3, 1, 0);
    }

    @Test
    void aClickCarriesEveryDimension() {
        link.edit(Map.of("utm", Map.of("source", "poster", "campaign", "open day")));
        await().until(() -> visitor.head(link.path()).location().contains("poster"));

        visitor.from(IN_GERMANY)
                .withHeader("Referer", "https://www.google.de/search?q=private")
                .withHeader("Accept-Language", "de-CH,de;q=0.9")
                .get(link.path() + "?qr&utm_source=ignored&utm_medium=print")
                .expect(302);

        Map.of(
                        "country",
                        "DE",
                        "device",
                        "desktop",
                        "browser",
                        "Safari",
                        "os",
                        "macOS",
                        "referrer",
                        "google.de",
                        "channel",
                        "search",
                        "language",
                        "de",
                        "utmSource",
                        "poster",
                        "utmMedium",
                        "print",
                        "utmCampaign",
                        "open day")
                .forEach((dimension, value) -> link.awaitClicksBy(dimension, Map.of(value, 1L)));
        link.awaitClicksBy("trigger", Map.of("qr", 1L));
    }

    @Test
    void forwardedAddressesAreBelievedOnlyFromTrustedProxiesAndNodesAgreeOnVisitors() {
        String chain = IN_AMERICA + ", " + IN_GERMANY + ", 10.0.0.7";
        visitor.from(IN_GERMANY).get(link.path()).expect(302);
        for (String trusted : List.of("127.0.0.1,10.0.0.0/8", "10.0.0.0/8")) {
            try (QueryNode node = stack.startQueryNode(Map.of("hopcount.trusted-proxies", trusted))) {
                node.awaitReady();
                node.visitor().from(chain).get(link.path()).expect(302);
            }
        }
        link.awaitCounted(3, 2, 0);
        link.awaitClicksBy("country", Map.of("DE", 2L, "unknown", 1L));
    }

    @Test
    void clicksFollowTheLinkThroughARenameAndNotItsCodeToANewLink() {
        String renamed = unique("renamed");
        for (int visit = 0; visit < 5; visit++) {
            visitor.get(link.path()).expect(302);
        }
        link.edit(Map.of("code", renamed));
        visitor.get("/" + renamed).expect(302);
        visitor.get(link.path()).expect(302);
        link.awaitCounted(7, 1, 0);

        api.delete("/links/" + link.id()).expect(204);
        TestLink successor = TestLink.create(api, Map.of("code", renamed, "url", "https://example.com/next"));
        successor.awaitCounted(0, 0, 0);
        await().until(() -> "https://example.com/next"
                .equals(visitor.withAgent(MASTODON).get("/" + renamed).location()));
        visitor.get("/" + renamed).expect(302);
        successor.awaitCounted(1, 1, 1);
    }
}
