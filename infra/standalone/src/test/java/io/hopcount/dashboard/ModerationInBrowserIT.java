package io.hopcount.dashboard;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import io.hopcount.access.caller.Callers;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ModerationInBrowserIT {
    private final Stack stack = Stack.shared();
    private final String word = UUID.randomUUID().toString();

    @Test
    void anAdministratorTakesDownAStrangersLinkAndFindsItsReportAmongTheUpheld() {
        String shortUrl = shortenAsAStranger();
        stack.api()
                .post("/reports", Map.of("shortUrl", shortUrl, "category", "spam", "details", Tab.MARKUP))
                .expect(204);
        Api workspace = stack.newWorkspace();
        try (Tab tab = Tab.joining(stack, workspace, "owner")) {
            String person = workspace.get("/members").json().at("/items/0/id").asString();
            makeAdministrator(person, true);
            try {
                moderate(tab);
            } finally {
                makeAdministrator(person, false);
            }
        }
    }

    private void moderate(Tab tab) {
        tab.page.navigate("/settings/anonymous");
        tab.field("Search codes and destinations").fill(word);
        Locator links = tab.region("Links without an account").getByRole(AriaRole.LISTITEM);
        assertThat(links).hasCount(1);
        assertThat(links).containsText(word);
        tab.assertAccessible();

        tab.button("Take down").click();
        tab.field("Reason").fill("Spam");
        tab.press("Enter");
        assertThat(links).containsText("Taken down");

        tab.link("Abuse reports").click();
        tab.field("Which reports").selectOption("upheld");
        Locator report = tab.region("Abuse reports")
                .getByRole(AriaRole.LISTITEM)
                .filter(new Locator.FilterOptions().setHasText(word));
        assertThat(report).containsText(Tab.MARKUP);
        assertThat(report).containsText("Upheld by");
        tab.assertAccessible();
    }

    private String shortenAsAStranger() {
        try (var node = stack.startCommandNode(Map.of("hopcount.anonymous.enabled", "true"))) {
            return stack.api()
                    .at(node)
                    .withKey(null)
                    .post("/anonymous/links", Map.of("url", "https://example.com/" + word))
                    .expect(201)
                    .text("shortUrl");
        }
    }

    /** In the table, since the API would not unmake the instance's only administrator. */
    private void makeAdministrator(String person, boolean is) {
        stack.jdbc()
                .sql("update command.people set instance_admin = ? where id = ?::uuid")
                .params(is, person)
                .update();
        stack.bean(Callers.class).forget();
    }
}
