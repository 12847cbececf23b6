package io.hopcount.query.redirect;

import static io.hopcount.query.redirect.CountingVisitsIT.IN_GERMANY;
import static io.hopcount.query.redirect.CountingVisitsIT.IPHONE;
import static io.hopcount.query.redirect.TestLink.URL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import io.hopcount.testing.Visitor;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoutedLinksIT {
    private final Stack stack = Stack.shared();
    private final Api api = stack.newWorkspace();
    private final Visitor visitor = stack.visitor();

    @Test
    void rulesChooseByDeviceCountryAndLanguageInOrder() {
        TestLink link = TestLink.create(
                api,
                Map.of(
                        "rules",
                        List.of(
                                Map.of(
                                        "name",
                                        "ios",
                                        "url",
                                        URL + "/ios",
                                        "os",
                                        List.of("iOS"),
                                        "devices",
                                        List.of("mobile")),
                                Map.of("name", "germany", "url", URL + "/de", "countries", List.of("DE")),
                                Map.of("name", "french", "url", URL + "/fr", "languages", List.of("fr")))));
        Visitor french = visitor.withHeader("Accept-Language", "fr-CA,en;q=0.5");

        assertThat(french.from(IN_GERMANY).withAgent(IPHONE).get(link.path()).location())
                .isEqualTo(URL + "/ios");
        assertThat(french.from(IN_GERMANY).get(link.path()).location()).isEqualTo(URL + "/de");
        assertThat(french.get(link.path()).location()).isEqualTo(URL + "/fr");
        assertThat(visitor.get(link.path()).location()).isEqualTo(URL);
        link.awaitClicksBy("variant", Map.of("ios", 1L, "germany", 1L, "french", 1L, "unknown", 1L));
    }

    @Test
    void aSplitIsStableForAVisitorAndCountedByVariant() {
        TestLink link = TestLink.create(
                api,
                Map.of(
                        "variants",
                        List.of(
                                Map.of("name", "a", "url", URL + "/a", "weight", 1),
                                Map.of("name", "b", "url", URL + "/b", "weight", 1))));
        Map<String, Long> sent = new HashMap<>();
        for (int person = 0; person < 50; person++) {
            Visitor one = visitor.from("203.0.113." + person);
            String location = one.get(link.path()).location();
            assertThat(one.get(link.path()).location()).isEqualTo(location);
            sent.merge(location.substring(URL.length() + 1), 2L, Long::sum);
        }
        assertThat(sent).containsOnlyKeys("a", "b");
        link.awaitClicksBy("variant", sent);
    }

    @ParameterizedTest
    @ValueSource(ints = {301, 307, 308})
    void aChosenStatusIsStillNotCached(int status) {
        TestLink link = TestLink.create(api, Map.of("redirectStatus", status, "forwardQuery", false));
        Answer answer = visitor.get(link.path() + "?a=1").expect(status);

        assertThat(answer.location()).isEqualTo(URL);
        assertThat(answer.header("Cache-Control")).isEqualTo("no-store");
        visitor.send("POST", link.path(), "a=1").expect(status == 301 ? 405 : status);
    }

    @Test
    void aCachedLinkClosesAtItsExpiryAndOpensWhenThatIsMoved() {
        TestLink link = TestLink.create(api, Map.of());
        visitor.get(link.path()).expect(302);
        Instant expiry = Instant.now().plusSeconds(2);
        link.edit(Map.of("expiresAt", expiry.toString()));

        await().until(() -> visitor.get(link.path()).status() == 410);
        assertThat(Instant.now()).isAfter(expiry.minusMillis(1));

        link.edit(Map.of("expiresAt", expiry.plus(Duration.ofDays(1)).toString()));
        await().until(() -> visitor.get(link.path()).status() == 302);
    }

    @Test
    void beforeItsStartALinkGivesNothingAway() {
        TestLink link = TestLink.create(
                api, Map.of("startsAt", Instant.now().plus(Duration.ofDays(1)).toString()));

        assertThat(visitor.get(link.path()).expect(404).body()).contains("not active yet");
        assertThat(visitor.get(link.path() + "+").expect(404).body()).doesNotContain("example.com");
    }
}
