package io.hopcount.dashboard;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.util.List;
import org.junit.jupiter.api.Test;

class SettingsInBrowserIT {
    private final Stack stack = Stack.shared();
    private final Api api = stack.newWorkspace();

    @Test
    void anOwnerMakesAKeyAndAnInvitationAndEverySectionIsAccessible() {
        try (Tab tab = Tab.joining(stack, api, "owner")) {
            tab.link("Settings").click();
            tab.link("API keys").click();
            assertThat(tab.link("Blocklist")).hasCount(0);
            tab.button("New key").click();
            tab.field("Name").fill("Newsletter");
            tab.field("Create and change links").uncheck();
            tab.assertAccessible();
            tab.button("Create key").click();
            String key = tab.find(AriaRole.TEXTBOX, "API key").inputValue();
            assertThat(api.withKey(key).get("/me").json().get("scopes").toString())
                    .isEqualTo("[\"links:read\"]");
            tab.press("Escape");
            assertThat(tab.button("New key")).isFocused();

            tab.link("Members").click();
            tab.button("Invite").click();
            tab.field("Email").fill("colleague@example.com");
            tab.press("Enter");
            assertThat(tab.find(AriaRole.TEXTBOX, "Invitation link").inputValue())
                    .contains("/invitation#");
            tab.press("Escape");
            assertThat(tab.region("Waiting invitations")).containsText("colleague@example.com");

            for (String section :
                    List.of("Members", "Workspace", "Domains", "Dead links", "Webhooks", "Your account")) {
                tab.link(section).click();
                assertThat(tab.region(section)).isVisible();
                tab.assertAccessible();
            }
        }
    }
}
