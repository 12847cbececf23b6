package io.hopcount.dashboard;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.options.AriaRole;
import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class EditorInBrowserIT {
    private final Stack stack = Stack.shared();
    private final Api api = stack.newWorkspace();
    private final Answer link =
            api.post("/links", Map.of("url", "https://example.com/old")).expect(201);
    private final String path = "/links/" + link.text("id");

    @Test
    void anEditThatWasOvertakenIsExplainedAndAnyVersionCanBeGoneBackTo() {
        try (Tab tab = Tab.joining(stack, api, "editor")) {
            tab.rows().getByRole(AriaRole.LINK).first().click();
            tab.field("Destination").fill("https://example.com/new");
            api.patch(path, Map.of("title", Tab.MARKUP)).expect(200);

            tab.expectRefusal(412);
            tab.press("Enter");
            assertThat(tab.page.getByRole(AriaRole.ALERT)).containsText(Tab.MARKUP);
            assertThat(api.get(path).text("url")).isEqualTo("https://example.com/old");

            tab.button("Save mine on top").click();
            assertThat(tab.field("Title")).hasValue(Tab.MARKUP);
            awaitRedirectTo("https://example.com/new");

            tab.link("History").click();
            assertThat(tab.region("History").locator("del")).hasText("https://example.com/old");
            tab.assertAccessible();
            tab.button("Go back to version 1").click();
            tab.button("Go back").click();
            assertThat(tab.text("Went back to version 1")).isVisible();
            awaitRedirectTo("https://example.com/old");
        }
    }

    @Test
    void aLinkIsMadeWithEveryKindOfOptionAndErrorsStandBesideTheirFields() {
        String code = UUID.randomUUID().toString();
        try (Tab tab = Tab.joining(stack, api, "editor")) {
            tab.field("Long URL").fill("https://example.com/a");
            tab.link("More options").click();
            tab.field("Code").fill(link.text("code"));
            assertThat(tab.field("Code")).hasAttribute("aria-invalid", "true");
            tab.field("Code").fill(code);
            assertThat(tab.page.getByRole(AriaRole.IMG)).hasAccessibleName(Pattern.compile(code));
            tab.field("Tags").fill("spring");
            tab.press("Enter");

            tab.page.locator("summary").all().forEach(section -> section.click());
            tab.field("Source").fill("flyer");
            tab.field("Expires").fill("2999-01-01T05:30");
            tab.field("Link password").fill("open sesame");
            tab.button("Add a rule").click();
            tab.field("Send them to").fill("https://example.com/de");
            tab.button("Start a split").click();
            tab.field("Page").last().fill("https://example.com/b");

            tab.expectRefusal(400);
            tab.button("Create link").click();
            assertThat(tab.find(AriaRole.GROUP, "Rule 1")).containsText("A rule needs a condition");
            tab.assertAccessible();
            tab.field("Countries").fill("germany");
            tab.press("Enter");
            tab.field("Fallback URL").fill("file:///etc");
            tab.press("Enter");
            assertThat(tab.field("Fallback URL")).hasAttribute("aria-invalid", "true");
            tab.field("Fallback URL").clear();
            tab.press("Enter");
            assertThat(tab.link("History")).isVisible();

            JsonNode made = api.get("/links?code=" + code).json().at("/items/0");
            assertThat(made.at("/tags/0").asString()).isEqualTo("spring");
            assertThat(made.at("/utm/source").asString()).isEqualTo("flyer");
            assertThat(made.at("/expiresAt").asString()).isEqualTo("2999-01-01T00:00:00Z");
            assertThat(made.at("/hasPassword").asBoolean()).isTrue();
            assertThat(made.at("/rules/0/countries/0").asString()).isEqualTo("DE");
            assertThat(made.at("/variants").findValuesAsString("url"))
                    .containsExactly("https://example.com/a", "https://example.com/b");

            tab.field("Title").fill("Not saved");
            tab.link("All links").click();
            tab.button("Keep editing").click();
            assertThat(tab.field("Title")).hasValue("Not saved");
        }
    }

    private void awaitRedirectTo(String url) {
        await().until(() ->
                url.equals(stack.visitor().get("/" + link.text("code")).location()));
    }
}
