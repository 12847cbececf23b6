package io.hopcount.accounts;

import static io.hopcount.accounts.Browser.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.command.setup.FirstRun;
import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SessionsIT {
    private static final String NEW_PASSWORD = "p\u00e4ssword ".repeat(15);

    private final Stack stack = Stack.shared();
    private final Api workspace = stack.newWorkspace();

    @Test
    void theFirstAccountNeedsTheOperatorsLinkAndIsMadeOnce() {
        stack.jdbc().sql("delete from command.people where instance_admin").update();
        FirstRun firstRun = stack.bean(FirstRun.class);
        String token = Browser.token(firstRun.setupLink().orElseThrow());
        String fromAnotherStart = Browser.token(firstRun.setupLink().orElseThrow());
        Browser operator = new Browser(stack);
        assertThat(operator.get("/auth").json().get("setupNeeded").asBoolean()).isTrue();

        setUp(operator, "guess").expect(410);
        setUp(operator, Browser.invitation(workspace, Browser.newEmail(), "owner"))
                .expect(410);
        setUp(operator, token).expect(204);

        assertThat(operator.me().get("instanceAdmin").asBoolean()).isTrue();
        assertThat(operator.me().at("/memberships/0/role").asString()).isEqualTo("owner");
        setUp(new Browser(stack), token).expect(410);
        setUp(new Browser(stack), fromAnotherStart).expect(410);
        assertThat(firstRun.setupLink()).isEmpty();
        assertThat(firstRun.firstKey()).isEmpty();
        operator.api()
                .patch("/people/" + operator.id(), Map.of("instanceAdmin", false))
                .expect(409);
        operator.api().delete("/people/" + operator.id()).expect(409);
    }

    @Test
    void aPersonSignsInAndOut() {
        String email = Browser.member(workspace, "viewer").email();
        Browser browser = new Browser(stack);
        String wrongPassword =
                browser.signIn(email, "not the password").expect(401).body();
        assertThat(browser.signIn(Browser.newEmail(), PASSWORD).body()).isEqualTo(wrongPassword);

        Answer signedIn =
                browser.signIn(" " + email.toUpperCase(Locale.ROOT), PASSWORD).expect(204);
        assertThat(signedIn.header("Set-Cookie")).contains("HttpOnly", "SameSite=Lax");
        assertThat(browser.email()).isEqualTo(email);

        Api oldCookie = browser.api();
        browser.post("/auth/sign-out", null).expect(204);
        oldCookie.get("/me").expect(401);
        oldCookie
                .post("/auth/sign-in", Map.of("email", email, "password", PASSWORD))
                .expect(204);
    }

    @Test
    void aCookieAloneChangesNothing() {
        Api owner = Browser.member(workspace, "owner").api();
        Map<String, String> name = Map.of("name", "Renamed");
        assertThat(owner.withHeader("X-XSRF-TOKEN", null)
                        .patch("/workspace", name)
                        .expect(403)
                        .text("detail"))
                .contains("X-XSRF-TOKEN");
        owner.withHeader("X-XSRF-TOKEN", "another").patch("/workspace", name).expect(403);
        assertThat(owner.patch("/workspace", name).expect(200).text("name")).isEqualTo("Renamed");
        assertThat(workspace.get("/me").header("Set-Cookie")).isNull();
    }

    @Test
    void aNewPasswordEndsTheOtherSessions() {
        Browser here = Browser.member(workspace, "editor");
        Browser there = new Browser(stack);
        there.signIn(here.email(), PASSWORD).expect(204);
        there.me();

        here.post("/me/password", Map.of("currentPassword", "wrong", "newPassword", NEW_PASSWORD))
                .expect(400);
        here.post("/me/password", Map.of("currentPassword", PASSWORD, "newPassword", "short"))
                .expect(400);
        here.post("/me/password", Map.of("currentPassword", PASSWORD, "newPassword", NEW_PASSWORD))
                .expect(204);

        there.get("/me").expect(401);
        there.signIn(here.email(), PASSWORD).expect(401);
        there.signIn(here.email(), NEW_PASSWORD + "!").expect(401);
        there.signIn(here.email(), NEW_PASSWORD.replace("\u00e4", "a\u0308")).expect(204);
    }

    @Test
    void aHeaderOrAParameterChoosesTheWorkspace() {
        Api second = stack.newWorkspace();
        Browser person = Browser.member(workspace, "viewer");
        person.join(second, "owner");

        assertThat(person.me().at("/workspace/id").asString())
                .isEqualTo(workspace.workspaceId().toString());
        assertThat(person.me().get("memberships")).hasSize(2);
        person.get("/keys").expect(403);
        person.get("/keys?workspace=" + second.workspaceId()).expect(200);
        person.api()
                .withHeader("X-Workspace", second.workspaceId().toString())
                .get("/keys")
                .expect(200);
        person.get("/keys?workspace=" + stack.newWorkspace().workspaceId()).expect(403);
        person.get("/keys?workspace=second").expect(400);
    }

    private static Answer setUp(Browser browser, String token) {
        return browser.post(
                "/auth/setup",
                Map.of("token", token, "email", Browser.newEmail(), "name", "Operator", "password", PASSWORD));
    }
}
