package io.hopcount.query.visitor;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.schemas.click.Click;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeaderDimensionsTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
                                                , , direct
            https://www.Google.co.uk/           , google.co.uk, search
            https://docs.google.com/document    , docs.google.com, other
            https://google.example.com/         , google.example.com, other
            https://mail.google.com/mail/u/0    , mail.google.com, email
            https://webmail.example.org:2096    , webmail.example.org, email
            https://l.facebook.com./l.php?u=x   , l.facebook.com, social
            https://facebook.com                , facebook.com, social
            https://notfacebook.com/            , notfacebook.com, other
            android-app://com.google.android.gm/, mail.google.com, email
            android-app://com.Slack             , slack.com, social
            android-app://org.example.reader    , org.example.reader, other
            http://203.0.113.9:8080/            , , other
            http://[2001:db8::1]/               , , other
            https://user:secret@example.com/    , , other
            <script>                            , , other
            """)
    void readsTheReferrer(String header, String host, String channel) {
        assertThat(Referrer.of(header)).isEqualTo(new Referrer(host, channel));
    }

    @Test
    void aMailedLinkCountsAsEmail() {
        assertThat(Referrer.of(null).withMedium("Email").channel()).isEqualTo("email");
        assertThat(Referrer.of(null).withMedium("cpc").channel()).isEqualTo("direct");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            de-DE,en;q=0.8 | de
            EN_us          | en
            fil-PH         | fil
            iw             | he
            zz             |
            english        |
            *              |
                           |
            """)
    void readsTheLanguage(String header, String language) {
        assertThat(Languages.primary(header)).isEqualTo(language);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            ?utm_source=a+b&utm_medium=caf%C3%A9&utm_campaign=50%+off#x, a b, café, 50% off
            ?utm_source=first&utm_source=second&utm_medium=            , first, ,
            ?x_utm_source=a&utm_campaign=a%00%0Ab                      , , , ab
            /#page?utm_source=a                                        , , ,
            """)
    void readsUtmValues(String rest, String source, String medium, String campaign) {
        assertThat(Utm.of("https://example.com" + rest)).isEqualTo(new Utm(source, medium, campaign));
    }

    @Property(seed = "1", tries = 300)
    void anyUtmValueIsShortWholeAndPrintable(@ForAll String text) {
        String value = URLEncoder.encode(text + "😀".repeat(150), StandardCharsets.UTF_8);
        String source = Utm.of("https://example.com/?utm_source=" + value).source();
        assertThat(source).hasSizeLessThanOrEqualTo(Click.MAX_VALUE_LENGTH).doesNotContainPattern("[\\p{Cc}\\p{Cs}]");
    }
}
