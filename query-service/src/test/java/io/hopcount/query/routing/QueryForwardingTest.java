package io.hopcount.query.routing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueryForwardingTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = ';', textBlock = """
            the destination's names win; https://example.com/?t=a&t=b; /x?v=1&v=2&t=c; https://example.com/?t=a&t=b&v=1&v=2
            before the fragment; https://example.com/p#faq; /x?src=mail; https://example.com/p?src=mail#faq
            a pipe; https://example.com/p; /x?t=1|2; https://example.com/p?t=1|2
            a question mark in the fragment; https://example.com/#/a?b=1; /x?b=2; https://example.com/?b=2#/a?b=1
            an empty query; https://example.com/p?; /x?a; https://example.com/p?a
            a name without a value; https://example.com/?draft; /x?draft=no&a=; https://example.com/?draft&a=
            another spelling of a name; https://example.com/?a_b=1; /x?a%5Fb=2; https://example.com/?a_b=1
            nothing to add; https://example.com/p; /x?&&; https://example.com/p
            broken escapes pass; https://example.com/p; /x?a=%E2%8&b=%; https://example.com/p?a=%E2%8&b=%
            raw bytes are escaped; https://example.com/p; /x?q=Ã¼; https://example.com/p?q=%C3%BC
            the scan marker stays behind; https://example.com/p; /x?qr&a=1&qr=; https://example.com/p?a=1
            a parameter named like it does not; https://example.com/p; /x?qr=7; https://example.com/p?qr=7
            no recipients for mail; mailto:desk@example.com; /x?bcc=a@example.org; mailto:desk@example.com
            an app's scheme; shopapp://item?id=9; /x?src=mail; shopapp://item?id=9&src=mail
            """)
    void forwards(String label, String destination, String visit, String location) {
        assertThat(QueryForwarding.apply(destination, Target.parse(visit).parameters()))
                .isEqualTo(location);
    }

    @Test
    void leavesOutWholeParametersThatWouldMakeTheHeaderTooLong() {
        String destination = "https://example.com/" + "a".repeat(15_980);
        assertThat(QueryForwarding.apply(destination, List.of("big=" + "b".repeat(15_000), "small=1")))
                .isEqualTo(destination + "?small=1");
    }

    @Property(seed = "1")
    void anyBytesGiveAHeaderThatKeepsTheDestination(@ForAll @CharRange(from = 0, to = 0xFF) String query) {
        String location = QueryForwarding.apply(
                "https://example.com/p?a=1#end", Target.parse("/x?" + query).parameters());
        assertThat(location).matches("https://example\\.com/p\\?a=1(&[!-~&&[^#]]+)?#end");
    }
}
