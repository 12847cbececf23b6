package io.hopcount.dashboard;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.options.AriaRole;
import io.hopcount.testing.HopcountProcess;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** On an instance of its own, since there is only ever one first account. */
class FirstRunIT {
    private static final String EMAIL = "first@example.com";

    @Test
    void anOperatorSetsUpAnInstanceAndDealsWithAStrangersLink() throws Exception {
        Chromium.browser();
        try (var hopcount = HopcountProcess.start(Map.of("hopcount.anonymous.enabled", "true"));
                Tab operator = new Tab(hopcount);
                Tab stranger = new Tab(hopcount)) {
            createFirstAccount(operator, hopcount);

            String shortUrl = shortenWithoutAnAccount(stranger);
            report(stranger, shortUrl);

            signOutAndInAt(operator, "/settings/reports");
            assertThat(operator.region("Abuse reports")).containsText(Tab.MARKUP);
            operator.assertAccessible();
            operator.button("Take down").click();
            operator.field("Reason").press("Enter");
            assertThat(operator.text("No open reports")).isVisible();

            operator.link("Blocklist").click();
            operator.button("Block a host").click();
            operator.field("Host").fill("blocked.example");
            operator.press("Enter");
            assertThat(operator.region("Blocklist")).containsText("blocked.example");

            await().until(() ->
                    hopcount.visitor().head(URI.create(shortUrl).getPath()).status() == 410);
            stranger.expectRefusal(410);
            stranger.page.navigate(shortUrl);
            assertThat(stranger.text("no longer available")).isVisible();
            stranger.assertAccessible();
        }
    }

    private static void createFirstAccount(Tab tab, HopcountProcess hopcount) throws IOException {
        tab.page.navigate("/sign-in");
        assertThat(tab.text("This instance has no account yet")).isVisible();

        var printed = Pattern.compile("\\S+/setup#\\S+").matcher(hopcount.output());
        assertThat(printed.find()).isTrue();
        tab.page.navigate(printed.group());
        tab.field("Your name").fill("First");
        tab.field("Email").fill(EMAIL);
        tab.field("Password").fill(Tab.PASSWORD);
        tab.assertAccessible();
        tab.press("Enter");
        assertThat(tab.text("No links yet")).isVisible();
    }

    private static String shortenWithoutAnAccount(Tab tab) {
        tab.page.navigate("/");
        tab.field("Long URL").fill("https://example.com/prize");
        tab.press("Enter");
        assertThat(tab.link("Statistics")).hasAttribute("href", Pattern.compile("/share#."));
        tab.assertAccessible();
        return tab.region("Your short link").getByRole(AriaRole.LINK).first().getAttribute("href");
    }

    private static void report(Tab tab, String shortUrl) {
        tab.link("Report a link").click();
        tab.field("Short link").fill(shortUrl);
        tab.field("Details").fill(Tab.MARKUP);
        tab.button("Send report").click();
        assertThat(tab.text("Your report has reached")).isVisible();
    }

    private static void signOutAndInAt(Tab tab, String path) {
        tab.button("Your account").click();
        tab.find(AriaRole.MENUITEM, "Sign out").click();
        assertThat(tab.button("Sign in")).isVisible();

        tab.page.navigate(path);
        tab.expectRefusal(401);
        tab.field("Email").fill(EMAIL);
        tab.field("Password").fill("not the password");
        tab.press("Enter");
        assertThat(tab.text("The email or the password is wrong.")).isVisible();
        tab.field("Password").fill(Tab.PASSWORD);
        tab.press("Enter");
    }
}
