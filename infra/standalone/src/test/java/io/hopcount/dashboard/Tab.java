package io.hopcount.dashboard;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import io.hopcount.testing.Api;
import io.hopcount.testing.Node;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** One person's browser. Closing it fails the test if the console showed an error or another host was asked. */
final class Tab implements AutoCloseable {
    static final String PASSWORD = "a long enough password";
    static final String MARKUP = "<img src=x onerror=alert(1)>";

    private static final String SERIOUS_VIOLATIONS = """
            async () => (await axe.run({resultTypes: ['violations']})).violations
                .filter(({impact}) => impact === 'serious' || impact === 'critical')
                .flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))""";

    final Page page;
    private final List<String> complaints = new ArrayList<>();
    private final List<Integer> expectedRefusals = new ArrayList<>();

    Tab(Node node) {
        String origin = "http://localhost:" + node.appPort();
        page = Chromium.browser()
                .newContext(new Browser.NewContextOptions()
                        .setBaseURL(origin)
                        .setLocale("en-US")
                        .setTimezoneId("Asia/Kolkata")
                        .setPermissions(List.of("clipboard-read", "clipboard-write")))
                .newPage();
        page.setDefaultTimeout(Chromium.PATIENCE_MILLIS);
        page.onPageError(complaints::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                complaints.add(message.text() + " at " + message.location());
            }
        });
        page.onRequest(request -> {
            if (!request.url().startsWith("http://localhost:")) {
                complaints.add("asked for " + request.url());
            }
        });
    }

    /** A new person, who accepts an invitation and arrives at the list of links. */
    static Tab joining(Node node, Api workspace, String role) {
        Tab tab = new Tab(node);
        var invitation = Map.of("email", UUID.randomUUID() + "@example.com", "role", role);
        tab.page.navigate(workspace.post("/invitations", invitation).expect(201).text("url"));
        tab.field("Your name").fill("Test " + role);
        tab.field("Password").fill(PASSWORD);
        tab.button("Accept invitation").click();
        assertThat(tab.find(AriaRole.HEADING, "Links")).isVisible();
        return tab;
    }

    Locator find(AriaRole role, String name) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator button(String name) {
        return find(AriaRole.BUTTON, name);
    }

    Locator link(String name) {
        return find(AriaRole.LINK, name);
    }

    Locator region(String name) {
        return find(AriaRole.REGION, name);
    }

    Locator field(String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    Locator text(String text) {
        return page.getByText(text);
    }

    Locator rows() {
        return region("Links").getByRole(AriaRole.LISTITEM);
    }

    /** One of the three numbers above the chart. */
    Locator total(String name) {
        return find(AriaRole.GROUP, name).locator("data");
    }

    void press(String... keys) {
        List.of(keys).forEach(page.keyboard()::press);
    }

    /** Chromium logs every 4xx as an error, also one that the page explains. */
    void expectRefusal(int status) {
        expectedRefusals.add(status);
    }

    /** Runs axe on the page as it is, then dark and 360 px wide, where it must not scroll sideways either. */
    void assertAccessible() {
        assertThat(page.locator("[aria-label=Loading], [aria-busy=true], [data-sonner-toast]"))
                .hasCount(0);
        if (!(boolean) page.evaluate("'axe' in window")) {
            page.evaluate(axe());
        }
        assertThat((List<?>) page.evaluate(SERIOUS_VIOLATIONS)).as(page.url()).isEmpty();
        look(ColorScheme.DARK, 360);
        assertThat((List<?>) page.evaluate(SERIOUS_VIOLATIONS))
                .as("%s, dark and narrow", page.url())
                .isEmpty();
        assertThat((int) page.evaluate("document.documentElement.scrollWidth"))
                .as("the width of %s", page.url())
                .isLessThanOrEqualTo(360);
        look(ColorScheme.LIGHT, 1280);
    }

    private void look(ColorScheme scheme, int width) {
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
        page.setViewportSize(width, 720);
    }

    private static String axe() {
        try {
            return Files.readString(Chromium.PROJECT.resolve("dashboard/node_modules/axe-core/axe.min.js"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        page.context().close();
        expectedRefusals.forEach(status -> complaints.removeIf(text -> text.contains("a status of " + status)));
        assertThat(complaints).as("the console").isEmpty();
    }
}
