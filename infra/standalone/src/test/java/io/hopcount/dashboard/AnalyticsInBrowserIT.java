package io.hopcount.dashboard;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import io.hopcount.testing.Visitor;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class AnalyticsInBrowserIT {
    private static final int MAX_SCRIPT_BYTES = 300_000;
    private static final String SCRIPT_BYTES = """
            performance.getEntriesByType('resource').filter(({name}) => name.endsWith('.js'))
                .reduce((sum, {encodedBodySize}) => sum + encodedBodySize, 0)""";

    private final Stack stack = Stack.shared();
    private final Api api = stack.newWorkspace();
    private final Answer link = api.post(
                    "/links",
                    Map.of("url", "https://example.com/", "title", Tab.MARKUP, "utm", Map.of("campaign", Tab.MARKUP)))
            .expect(201);
    private final String code = "/" + link.text("code");
    private final Visitor fromNews = stack.visitor().withHeader("Referer", "https://news.example/");

    @Test
    void clicksArriveLiveAndAnyRowBecomesAFilterThatTheAddressKeeps() throws IOException {
        try (Tab tab = Tab.joining(stack, api, "viewer")) {
            assertThat(tab.field("Long URL")).hasCount(0);
            tab.link("Analytics").click();
            assertThat(tab.total("Clicks")).hasAttribute("value", "0");
            assertThat(tab.region("Live")).containsText("Listening");

            fromNews.get(code).expect(302);
            fromNews.get(code).expect(302);
            fromNews.head(code).expect(302);
            stack.visitor()
                    .withHeader("Referer", "https://example.org/" + Tab.MARKUP)
                    .get(code)
                    .expect(302);
            assertThat(tab.region("Live").getByRole(AriaRole.LISTITEM)).hasCount(4);
            assertThat(tab.total("Clicks")).hasAttribute("value", "3");
            assertThat(tab.total("Daily visitors")).hasAttribute("value", "1");
            assertThat(tab.total("Bots")).hasAttribute("value", "1");
            assertThat(tab.region("Top links")).containsText(Tab.MARKUP);
            assertThat(tab.region("UTM")).containsText(Tab.MARKUP);
            assertThat(tab.page.locator("main img")).hasCount(0);
            tab.assertAccessible();

            row(tab, "Sources", "news.example").click();
            tab.find(AriaRole.TAB, "Browser").click();
            assertThat(tab.page).hasURL(Pattern.compile("referrer=news.example&by=browser"));
            tab.page.reload();
            assertThat(tab.total("Clicks")).hasAttribute("value", "2");
            assertThat(row(tab, "Devices", "Safari")).containsText("100%");
            assertThat(tab.field("Clicks over time")).hasAttribute("aria-valuetext", Pattern.compile(": \\d$"));
            assertThat(tab.region("Places").locator("path").first()).isAttached();
            assertThat((int) tab.page.evaluate(SCRIPT_BYTES))
                    .as("the compressed script of the heaviest page")
                    .isBetween(1, MAX_SCRIPT_BYTES);

            tab.button("Export").click();
            var download = tab.page.waitForDownload(
                    () -> tab.find(AriaRole.MENUITEM, "Totals by referrer").click());
            assertThat(Files.readString(download.path()))
                    .contains("news.example,2")
                    .doesNotContain("example.org");

            tab.button("Remove news.example").click();
            assertThat(tab.total("Clicks")).hasAttribute("value", "3");
        }
    }

    /** A stored referrer is a host, which holds no markup; an address can give a filter any value. */
    @Test
    void aShareLinkShowsOneLinkToAStrangerUntilItIsRevoked() {
        fromNews.get(code).expect(302);
        String other = api.post("/links", Map.of("url", "https://example.org/")).text("code");
        fromNews.get("/" + other).expect(302);
        await().until(() -> api.get("/stats").json().get("clicks").asInt() == 2);
        try (Tab owner = Tab.joining(stack, api, "owner");
                Tab stranger = new Tab(stack)) {
            owner.page.navigate("/analytics?link=" + link.text("id") + "&referrer=" + Tab.MARKUP);
            assertThat(owner.find(AriaRole.GROUP, "Filters")).containsText(Tab.MARKUP);
            owner.button("Share").click();
            owner.field("Heading").fill("For the client");
            owner.press("Enter");
            String url = owner.find(AriaRole.TEXTBOX, "Share link").inputValue();

            stranger.page.navigate(url);
            assertThat(stranger.find(AriaRole.HEADING, "For the client")).isVisible();
            row(stranger, "Sources", "news.example").click();
            assertThat(stranger.button("Remove news.example")).isVisible();
            assertThat(stranger.total("Clicks")).hasAttribute("value", "1");

            owner.page.navigate("/settings/shares");
            owner.button("Revoke").click();
            owner.page.getByRole(AriaRole.DIALOG).locator("[type=submit]").click();
            assertThat(owner.text("Nothing is shared")).isVisible();
            stranger.expectRefusal(401);
            stranger.page.reload();
            assertThat(stranger.text("This share link does not open")).isVisible();
        }
    }

    /** Real answers are altered on their way, since counting takes half a minute to fall behind. */
    @Test
    void aFailureOffersAnotherTryAndLateNumbersSaySo() {
        try (Tab tab = Tab.joining(stack, api, "viewer")) {
            Pattern stats = Pattern.compile("/api/v1/stats\\?");
            tab.expectRefusal(500);
            tab.page.route(stats, route -> route.fulfill(new Route.FulfillOptions().setStatus(500)));
            tab.link("Analytics").click();
            assertThat(tab.text("This could not be loaded")).isVisible();

            tab.page.route(stats, route -> {
                var answer = route.fetch();
                String late = answer.text().replaceFirst("(\"countedThrough\":\")\\d+", "$12020");
                route.fulfill(new Route.FulfillOptions().setResponse(answer).setBody(late));
            });
            tab.button("Try again").click();
            assertThat(tab.text("Counting is behind")).containsText("2020");
        }
    }

    private static Locator row(Tab tab, String panel, String value) {
        return tab.region(panel).getByRole(AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(value));
    }
}
