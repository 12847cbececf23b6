package io.hopcount.query.visitor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgentsTest {
    private static final Agents AGENTS = new Agents();
    private static final List<String> SOURCES = Agents.isbotPatterns();
    private static final PatternList FILTERED = new PatternList(SOURCES);
    private static final List<Pattern> PLAIN =
            SOURCES.stream().map(Pattern::compile).toList();

    @ParameterizedTest(name = "{0} on {1}, {2}")
    @CsvSource(delimiter = '|', textBlock = """
            Chrome | Windows | desktop | Windows NT 10.0; Win64; x64 | Chrome/140.0.0.0 Safari/537.36
            Edge | Windows | desktop | Windows NT 10.0; Win64; x64 | Chrome/140.0.0.0 Safari/537.36 Edg/140.0.0.0
            Safari | macOS | desktop | Macintosh; Intel Mac OS X 10_15_7 | Version/18.0 Safari/605.1.15
            Firefox | Linux | desktop | X11; Linux x86_64; rv:140.0 | Firefox/140.0
            Chrome | ChromeOS | desktop | X11; CrOS x86_64 14541.0.0 | Chrome/140.0.0.0 Safari/537.36
            Safari | iOS | mobile | iPhone; CPU iPhone OS 18_0 like Mac OS X | Version/18.0 Mobile/15E148 Safari/604.1
            Chrome | iOS | tablet | iPad; CPU OS 18_0 like Mac OS X | CriOS/140.0.1.2 Mobile/15E148 Safari/604.1
            Instagram | iOS | mobile | iPhone; CPU iPhone OS 18_0 like Mac OS X | Mobile/15E148 Instagram 350.0.0.1.2
            iOS WebView | iOS | mobile | iPhone; CPU iPhone OS 18_0 like Mac OS X | Mobile/15E148
            Facebook | Android | mobile | Linux; Android 14; K; wv | Chrome/140.0 Mobile Safari/537.36 [FB_IAB/FB4A;FBAV/480.0;]
            Chrome | Android | mobile | Linux; Android 12; CUBOT X50 Build/CUBOT_X50 | Chrome/140.0.0.0 Mobile Safari/537.36
            WeChat | Android | mobile | Linux; Android 14; K; wv | Mobile Safari/537.36 MicroMessenger/8.0.50 Process/tools NetType/5G
            Chrome | Android | tablet | Linux; Android 10; K | Chrome/140.0.0.0 Safari/537.36
            Samsung Internet | Android | tablet | Linux; Android 14; SM-X210 | SamsungBrowser/26.0 Chrome/122.0 Mobile Safari/537.36
            Samsung Internet | Tizen | tv | SMART-TV; Linux; Tizen 7.0 | SamsungBrowser/6.0 Chrome/94.0 TV Safari/537.36
            Edge | Xbox | console | Windows NT 10.0; Xbox; Xbox One | Chrome/120.0 Safari/537.36 Edg/120.0
            """)
    void namesWhatAPersonUses(String browser, String os, String device, String platform, String products) {
        String agent = "Mozilla/5.0 (" + platform + ") AppleWebKit/537.36 (KHTML, like Gecko) " + products;
        assertThat(AGENTS.classify(agent)).isEqualTo(new Agent(false, device, browser, os));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Mastodon | http.rb/5.1.1 (Mastodon/4.2.0; +https://social.example/)
            WhatsApp | WhatsApp/2.23.20.0 A
            Telegram | TelegramBot (like TwitterBot)
            Headless Chrome | Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 HeadlessChrome/140.0.0.0 Safari/537.36
            curl | curl/8.5.0
                 | MadeUpCrawler/1.0
                 | ''
            """)
    void namesOnlyTheBotsThatItKnows(String name, String agent) {
        assertThat(AGENTS.classify(agent)).isEqualTo(new Agent(true, "bot", name, null));
    }

    @Test
    void agentsThatDifferOnlyPastTheLimitShareACacheEntry() {
        String agent = "Mozilla/5.0 (Windows NT 10.0) Firefox/140.0 " + "x ".repeat(Agents.MAX_LENGTH);
        assertThat(AGENTS.cached(agent)).isNull();
        assertThat(AGENTS.classify(agent)).isSameAs(AGENTS.cached(agent + "crawler"));
    }

    @Property(seed = "1", tries = 2_000)
    void thePrefilterNeverChangesWhichPatternMatches(@ForAll("scrapsOfPatterns") String text) {
        int expected = IntStream.range(0, PLAIN.size())
                .filter(i -> PLAIN.get(i).matcher(text).find())
                .findFirst()
                .orElse(PatternList.NONE);
        assertThat(FILTERED.firstMatch(text)).isEqualTo(expected);
    }

    @Provide
    Arbitrary<String> scrapsOfPatterns() {
        return Arbitraries.oneOf(
                        Arbitraries.of(SOURCES).map(source -> source.replaceAll("\\\\[a-z]|[\\\\^$]", "")),
                        Arbitraries.of("mozilla/5.0 (x; y) ", " ", "/1.0", ";", "é"))
                .list()
                .ofMaxSize(3)
                .map(scraps -> String.join("", scraps));
    }
}
