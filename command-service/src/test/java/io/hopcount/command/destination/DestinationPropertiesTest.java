package io.hopcount.command.destination;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.CharRange;

class DestinationPropertiesTest {
    private final Destinations destinations = new Destinations(List.of("app"));

    @Property(seed = "1", tries = 5_000)
    void whatIsAcceptedIsAsciiAndReadsTheSameAgain(@ForAll("urlLike") String typed) {
        if (destinations.parse(typed) instanceof Destination destination) {
            assertThat(destination.url()).matches("[!-~]+").startsWithIgnoringCase(destination.scheme() + ":");
            assertThat(destinations.parse(destination.url())).isEqualTo(destination);
        }
    }

    @Property(seed = "2", tries = 300)
    void printableAsciiAfterTheHostIsKept(@ForAll @CharRange(from = '!', to = '~') String rest) {
        String url = "https://example.com/" + rest;
        assertThat(destinations.parse(url))
                .isInstanceOfSatisfying(
                        Destination.class, parsed -> assertThat(parsed.url()).isEqualTo(url));
    }

    @Property(seed = "3", tries = 300)
    void aUtmValueNeverEscapesItsParameter(@ForAll String value) {
        var utm = new UtmParameters(null, null, "x" + value, null, null);
        String url = utm.applyTo("https://example.com/?a=1#top");
        assertThat(url).matches("https://example\\.com/\\?a=1&utm_campaign=[\\w%.*-]+#top");
        assertThat(utm.applyTo(url)).isEqualTo(url);
    }

    @Provide
    Arbitrary<String> urlLike() {
        var starts = Arbitraries.of("", "http://", "HTTPS:", "https://[", "mailto:", "app://", "//");
        var pieces = Arbitraries.of(
                "a",
                "example.com",
                "/",
                "\\",
                ":",
                "@",
                "?",
                "#",
                ".",
                "..",
                "%",
                "%2e",
                "%41",
                "[",
                "]",
                "::",
                "0x",
                "1",
                "80",
                "99999999999",
                " ",
                "\t",
                "ü",
                "ß",
                "。",
                "／",
                "😀",
                "xn--",
                "{",
                "}",
                "-",
                "+");
        return Combinators.combine(starts, pieces.list().ofMaxSize(7))
                .as((start, rest) -> start + String.join("", rest));
    }
}
