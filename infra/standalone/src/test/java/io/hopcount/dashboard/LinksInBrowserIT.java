package io.hopcount.dashboard;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class LinksInBrowserIT {
    private final Stack stack = Stack.shared();
    private final Api api = stack.newWorkspace();

    @Test
    void aPastedUrlBecomesALinkWhoseCountRisesWithoutAReload() {
        try (Tab tab = Tab.joining(stack, api, "editor")) {
            tab.press("c");
            tab.page.keyboard().insertText("example.com/menu");
            tab.press("Enter");
            assertThat(tab.button("Copy")).isFocused();
            tab.press("Enter");
            assertThat(tab.button("Copied")).isVisible();
            String path = URI.create((String) tab.page.evaluate("navigator.clipboard.readText()"))
                    .getPath();

            assertThat(stack.visitor().get(path).location()).isEqualTo("https://example.com/menu");
            assertThat(tab.rows()).containsText("1click");
            tab.assertAccessible();

            tab.button("Download QR").click();
            var download = tab.page.waitForDownload(() -> tab.link("PNG").click());
            assertThat(download.suggestedFilename()).isEqualTo(path.substring(1) + ".png");
            tab.press("Escape");

            tab.field("Long URL").fill("https://example.com/menu");
            tab.press("Enter");
            assertThat(tab.text("This URL already has a link")).isVisible();
            tab.button("Make a separate link").click();
            assertThat(tab.rows()).hasCount(2);

            tab.expectRefusal(400);
            tab.field("Long URL").fill("javascript:alert(1)");
            tab.press("Enter");
            assertThat(tab.field("Long URL")).hasAccessibleDescription(Pattern.compile("javascript"));
        }
    }

    @Test
    void linksAreSearchedFilteredAndChangedInBulkByKeyboard() {
        api.post("/links", Map.of("url", "https://example.com/tea", "title", Tab.MARKUP, "tags", List.of(Tab.MARKUP)));
        api.post("/links", Map.of("url", "https://example.com/coffee"));
        api.post("/links", Map.of("url", "https://example.com/cocoa"));
        try (Tab tab = Tab.joining(stack, api, "editor")) {
            tab.button(Tab.MARKUP).click();
            assertThat(tab.rows()).hasCount(1);
            assertThat(tab.rows().locator("p")).containsText(Tab.MARKUP);
            assertThat(tab.page.locator("main img")).hasCount(0);
            tab.page.goBack();
            assertThat(tab.rows()).hasCount(3);

            tab.press("/");
            tab.page.keyboard().type("com/co");
            assertThat(tab.page).hasURL(Pattern.compile("q=com%2Fco$"));
            assertThat(tab.rows()).hasCount(2);
            tab.press("Enter", "j", "x", "j", "x");
            assertThat(tab.text("2 selected")).isVisible();
            tab.button("Change").press("Enter");
            tab.find(AriaRole.MENUITEM, "Delete").press("Enter");
            assertThat(tab.text("No links match")).isVisible();
            assertThat(api.get("/links").json().get("items")).hasSize(1);

            tab.button("Undo").click();
            assertThat(tab.rows()).hasCount(2);
        }
    }

    @Test
    void aFileIsPreviewedAndImportedAndItsBadRowIsNamed() {
        String file = "URL;Title\nhttps://example.com/1;One\njavascript:x;Two\nhttps://example.com/3;Three\n";
        try (Tab tab = Tab.joining(stack, api, "editor")) {
            tab.link("Import").click();
            tab.field("File to import")
                    .setInputFiles(new FilePayload("links.csv", "text/csv", file.getBytes(StandardCharsets.UTF_8)));
            assertThat(tab.region("The first links")).containsText("Three");
            assertThat(tab.region("Rows that cannot be imported")).containsText(Pattern.compile("Row 3.*javascript"));
            assertThat(api.get("/links").json().get("items")).isEmpty();
            tab.assertAccessible();

            tab.button("Import 2 links").click();
            tab.link("See the links").click();
            assertThat(tab.rows()).hasCount(2);
        }
    }
}
