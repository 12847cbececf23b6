package io.hopcount.query.routing;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.schemas.redirect.Availability;
import io.hopcount.schemas.redirect.RedirectState;
import io.hopcount.schemas.redirect.Routing;
import io.hopcount.schemas.redirect.Rule;
import io.hopcount.schemas.redirect.Variant;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RouterTest {
    private static final Instant NOW = Instant.parse("2027-03-01T23:59:59Z");
    private static final Target VISIT = Target.parse("/x?a=1");
    private static final String MAIN = "https://example.com/main";
    private static final List<String> ANY = List.of();

    private record Person(String device, String os, String country, String language, long fingerprint)
            implements Visitor {}

    private static final Person ANYONE = new Person(null, null, null, null, 0);

    @Test
    void opensAtTheStartAndClosesAtTheExpiry() {
        RedirectState link = live(dated(NOW, NOW.plusSeconds(10), null));

        assertThat(Router.route(link, VISIT, ANYONE, NOW.minusMillis(1))).isEqualTo(Route.Closed.NOT_STARTED);
        assertThat(Router.route(link, VISIT, ANYONE, NOW)).isEqualTo(new Route.Open(MAIN + "?a=1", 302, null));
        assertThat(Router.route(link, VISIT, ANYONE, NOW.plusSeconds(10))).isEqualTo(Route.Closed.EXPIRED);
    }

    @Test
    void anExpiredLinkFallsBackAndADisabledOneDoesNot() {
        Routing routing = dated(null, null, "https://example.com/over");

        assertThat(Router.route(link(Availability.EXPIRED, routing), VISIT, ANYONE, NOW))
                .isEqualTo(new Route.Fallback("https://example.com/over?a=1"));
        assertThat(Router.route(link(Availability.GONE, routing), VISIT, ANYONE, NOW))
                .isEqualTo(Route.Closed.GONE);
    }

    @Test
    void theFirstRuleWhoseConditionsAllHoldWins() {
        RedirectState link = live(routed(
                List.of(
                        new Rule("later", "https://example.com/later", ANY, ANY, ANY, ANY, NOW.plusSeconds(1), null),
                        new Rule("over", "https://example.com/over", ANY, ANY, ANY, ANY, null, NOW),
                        new Rule(
                                "de-ios",
                                "https://example.com/1",
                                ANY,
                                List.of("ios"),
                                List.of("AT", "DE"),
                                ANY,
                                null,
                                null),
                        new Rule("phone", "https://example.com/2", List.of("mobile"), ANY, ANY, ANY, null, null),
                        new Rule("french", "https://example.com/3", ANY, ANY, ANY, List.of("fr"), null, null)),
                List.of()));

        assertThat(variant(link, new Person("mobile", "iOS", "DE", "fr", 0), NOW))
                .isEqualTo("de-ios");
        assertThat(variant(link, new Person("mobile", "iOS", "US", "fr", 0), NOW))
                .isEqualTo("phone");
        assertThat(variant(link, new Person("desktop", "Linux", "DE", "fr", 0), NOW))
                .isEqualTo("french");
        assertThat(Router.route(link, VISIT, ANYONE, NOW)).isEqualTo(new Route.Open(MAIN, 307, null));
    }

    @Test
    void aSplitFollowsItsWeights() {
        RedirectState link = split(1, 3);
        long first = LongStream.range(0, 20_000)
                .filter(visitor -> variant(link, withFingerprint(visitor), NOW).equals("a"))
                .count();
        assertThat(first).isBetween(4_800L, 5_200L);
    }

    @Property(seed = "3")
    void aVisitorKeepsTheirVariantPastMidnightAndWhenItsWeightGrows(@ForAll long fingerprint) {
        Person visitor = withFingerprint(fingerprint);
        String before = variant(split(1, 1), visitor, NOW);

        assertThat(variant(split(1, 1), visitor, NOW.plus(Duration.ofDays(1)))).isEqualTo(before);
        assertThat(variant(before.equals("a") ? split(3, 1) : split(1, 3), visitor, NOW))
                .isEqualTo(before);
    }

    private static Person withFingerprint(long fingerprint) {
        return new Person(null, null, null, null, fingerprint);
    }

    private static String variant(RedirectState link, Visitor visitor, Instant now) {
        return ((Route.Open) Router.route(link, VISIT, visitor, now)).variant();
    }

    private static RedirectState split(int a, int b) {
        return live(routed(List.of(), List.of(new Variant("a", MAIN + "/a", a), new Variant("b", MAIN + "/b", b))));
    }

    private static Routing dated(Instant startsAt, Instant expiresAt, String fallbackUrl) {
        return new Routing(MAIN, 302, true, List.of(), List.of(), startsAt, expiresAt, null, false, fallbackUrl);
    }

    private static Routing routed(List<Rule> rules, List<Variant> variants) {
        return new Routing(MAIN, 307, false, rules, variants, null, null, null, false, null);
    }

    private static RedirectState live(Routing routing) {
        return link(Availability.LIVE, routing);
    }

    private static RedirectState link(Availability availability, Routing routing) {
        return new RedirectState(new UUID(1, 2), new UUID(3, 4), availability, null, routing);
    }
}
