package io.hopcount.command.destination;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.hopcount.command.destination.ParsedDestination.Refused;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DestinationsTest {
    private final Destinations destinations = new Destinations(List.of());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://example.com/find?red+shoes",
                "https://files.example.com/c%2B%2B-notes.pdf",
                "https://example.com/go?to=https%3A%2F%2Fexample.org%2F%3Fq%3Da%2520b%23top",
                "https://example.com/?draft#part2",
                "https://example.com/?size[]=s&size[]=m",
                "https://example.com/?f=a|b",
                "HTTPS://Example.COM:443//a/../{b}%zz",
                "https://example.com",
                "mailto:desk@example.com?body=Hi%0D%0Aall",
                "tel:+12025550143",
                "tel:911"
            })
    void keepsEveryByte(String url) {
        assertThat(accepted(url).url()).isEqualTo(url);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "->", textBlock = """
            '  https://example.com/?area=north side ' -> https://example.com/?area=north%20side
            https://bücher.example/日本 -> https://xn--bcher-kva.example/%E6%97%A5%E6%9C%AC
            https://faß.example         -> https://xn--fa-hia.example
            https://é@example.com/😀    -> https://%C3%A9@example.com/%F0%9F%98%80
            example.org/menu            -> https://example.org/menu
            example.org:8080/menu       -> https://example.org:8080/menu
            example.org?to=http://a.b   -> https://example.org?to=http://a.b
            bücher.example:8080         -> https://xn--bcher-kva.example:8080
            localhost:3000              -> https://localhost:3000
            192.0.2.4:81/x              -> https://192.0.2.4:81/x
            //example.org/menu          -> https://example.org/menu
            https:example.org/menu      -> https://example.org/menu
            https:/example.org/menu     -> https://example.org/menu
            tel:+1 202 555              -> tel:+1%20202%20555
            """)
    void convertsOnlyWhatALocationCannotCarry(String typed, String location) {
        assertThat(accepted(typed).url()).isEqualTo(location);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "->", textBlock = """
            https://Example.com            -> example.com -> 443 -> /
            http://a.example@b.example:81/x?y -> b.example -> 81 -> /x
            http://a.example\\@b.example/  -> a.example -> 80 -> /@b.example/
            http://0x7f.1/a/%2e%2E/b       -> 127.0.0.1 -> 80 -> /b
            http://[0:0::1]:8080/a/.       -> [::1] -> 8080 -> /a/
            http://%65xample.com/          -> example.com -> 80 -> /
            """)
    void readsThePartsAsABrowserDoes(String typed, String host, int port, String path) {
        assertThat(accepted(typed))
                .extracting(Destination::host, Destination::port, Destination::path)
                .containsExactly(host, port, path);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "->", textBlock = """
            shopapp://item?id=9        -> HOPCOUNT_ALLOWED_SCHEMES
            sms:12345                  -> HOPCOUNT_ALLOWED_SCHEMES
            JavaScript:alert(1)        -> never
            javascript:1               -> never
            data:text/html,hi          -> never
            file:///etc/hosts          -> never
            'java\tscript:alert(1)'    -> U+0009
            'https://example.com/a\nb' -> line break
            ' '                        -> empty
            menu                       -> not a web address
            /menu                      -> not a web address
            ../menu                    -> not a web address
            1.5                        -> not a web address
            desk@example.com           -> mailto:
            mailto:                    -> nothing after
            https://                   -> no host
            https://exa mple.com       -> space
            https://256.0.0.1          -> not a valid name
            https://example.com:65536  -> port
            """)
    void refusesWithTheCause(String typed, String cause) {
        assertThat(refusal(typed)).contains(cause);
    }

    @Test
    void theLimitCountsEncodedBytes() {
        String atLimit = "https://example.com/" + "a".repeat(Destination.MAX_BYTES - 20);
        assertThat(accepted(atLimit).url()).isEqualTo(atLimit);
        assertThat(refusal(atLimit + "a")).contains("16,000 bytes");
        assertThat(refusal("https://example.com/" + "日".repeat(2_000))).contains("16,000 bytes");
        assertThat(refusal("https://" + "日".repeat(2_000))).contains("not a valid name");
    }

    @Test
    void theOperatorAllowsMoreSchemesButNoDangerousOne() {
        assertThat(new Destinations(List.of("ShopApp://")).parse("shopapp://item?id=9"))
                .isEqualTo(new Destination("shopapp://item?id=9", "shopapp", "item", -1, ""));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Destinations(List.of("javascript")))
                .withMessageContaining("HOPCOUNT_ALLOWED_SCHEMES");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "->", textBlock = """
            https://example.com                   -> https://example.com?utm_source=a%20%26%20b
            https://example.com/?#top?x           -> https://example.com/?utm_source=a%20%26%20b#top?x
            https://example.com/#top?x            -> https://example.com/?utm_source=a%20%26%20b#top?x
            https://example.com/?draft&f=a|b+c    -> https://example.com/?draft&f=a|b+c&utm_source=a%20%26%20b
            https://example.com/?utm_source=x&utm_medium=y -> https://example.com/?utm_source=a%20%26%20b&utm_medium=y
            tel:+12025550143                      -> tel:+12025550143
            """)
    void setsUtmParametersAndNothingElse(String url, String expected) {
        assertThat(new UtmParameters("a & b", null, "", null, null).applyTo(url))
                .isEqualTo(expected);
    }

    private Destination accepted(String typed) {
        ParsedDestination parsed = destinations.parse(typed);
        assertThat(parsed).isInstanceOf(Destination.class);
        return (Destination) parsed;
    }

    private String refusal(String typed) {
        ParsedDestination parsed = destinations.parse(typed);
        assertThat(parsed).isInstanceOf(Refused.class);
        return ((Refused) parsed).cause();
    }
}
