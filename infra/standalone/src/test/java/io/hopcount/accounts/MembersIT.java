package io.hopcount.accounts;

import static io.hopcount.accounts.Browser.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.command.setup.Recovery;
import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Stack;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MembersIT {
    private final Stack stack = Stack.shared();
    private final Api workspace = stack.newWorkspace();
    private final Browser visitor = new Browser(stack);

    @Test
    void anInvitationWorksOnceAndSurvivesAMistake() {
        String email = Browser.newEmail();
        String token = Browser.invitation(workspace, " " + email.toUpperCase(Locale.ROOT), "editor");
        Answer preview =
                visitor.post("/auth/invitation/preview", Map.of("token", token)).expect(200);
        assertThat(List.of(preview.text("email"), preview.text("role"), preview.text("hasAccount")))
                .containsExactly(email, "editor", "false");
        assertThat(workspace.get("/invitations").body()).contains(email).doesNotContain(token);

        assertThat(visitor.post("/auth/invitation", Map.of("token", token, "name", "A"))
                        .expect(400)
                        .text("field"))
                .isEqualTo("password");
        accept(token).expect(200);
        accept(token).expect(410);
        assertThat(workspace.get("/members").json().at("/items/0/role").asString())
                .isEqualTo("editor");
        workspace.post("/invitations", Map.of("email", email, "role", "owner")).expect(409);
    }

    @Test
    void anInvitationEndsWhenItIsWithdrawnOrItsMakerIsDemoted() {
        Answer withdrawn = workspace.post("/invitations", Map.of("email", Browser.newEmail(), "role", "viewer"));
        workspace.delete("/invitations/" + withdrawn.text("id")).expect(204);
        accept(Browser.token(withdrawn.text("url"))).expect(410);

        Browser.member(workspace, "owner");
        Browser leaving = Browser.member(workspace, "owner");
        String wayBack = Browser.invitation(leaving.api(), Browser.newEmail(), "owner");
        workspace.patch("/members/" + leaving.id(), Map.of("role", "viewer")).expect(200);
        leaving.get("/members").expect(403);
        accept(wayBack).expect(410);
    }

    @Test
    void theLastOwnerStaysAndOthersMayLeave() {
        Browser owner = Browser.member(workspace, "owner");
        Browser viewer = Browser.member(workspace, "viewer");
        owner.api().patch("/members/" + owner.id(), Map.of("role", "editor")).expect(409);
        owner.api().delete("/members/" + owner.id()).expect(409);
        viewer.api().delete("/members/" + viewer.id()).expect(204);
        assertThat(viewer.me().get("scopes")).isEmpty();
    }

    @Test
    void aResetLinkWorksOnceAndEndsTheOldSessions() {
        Browser forgetful = Browser.member(workspace, "editor");
        String email = forgetful.email();
        Answer link = workspace
                .post("/members/" + forgetful.id() + "/reset-link", null)
                .expect(201);

        reset(link).expect(204);
        assertThat(visitor.email()).isEqualTo(email);
        forgetful.get("/me").expect(401);
        forgetful.signIn(email, PASSWORD).expect(401);
        reset(link).expect(410);
    }

    @Test
    void anOwnerCannotTakeAnAccountByInvitingIt() {
        Browser outsider = Browser.member(stack.newWorkspace(), "owner");
        accept(Browser.invitation(workspace, outsider.email(), "viewer")).expect(403);
        visitor.get("/me").expect(401);
        assertThat(outsider.me().get("memberships")).hasSize(1);
    }

    @Test
    void anOwnerCannotResetAnAccountThatAlsoBelongsElsewhere() {
        Browser person = Browser.member(workspace, "viewer");
        String path = "/members/" + person.id() + "/reset-link";
        Answer madeEarlier = workspace.post(path, null).expect(201);
        person.join(stack.newWorkspace(), "owner");

        reset(madeEarlier).expect(410);
        workspace.post(path, null).expect(403);
        reset(stack.api().post("/people/" + person.id() + "/reset-link", null).expect(201))
                .expect(204);
    }

    @Test
    void anOwnerCannotResetAnAdministratorButTheOperatorCan() {
        Browser administrator = Browser.member(workspace, "viewer");
        String id = administrator.id();
        stack.api().patch("/people/" + id, Map.of("instanceAdmin", true)).expect(200);
        workspace.post("/members/" + id + "/reset-link", null).expect(403);

        String sentence = new Recovery(stack.jdbc(), "http://localhost")
                .forEmail(administrator.email())
                .orElseThrow();
        String token = sentence.substring(sentence.indexOf('#') + 1);
        visitor.post("/auth/reset", Map.of("token", token, "password", PASSWORD))
                .expect(204);
        assertThat(visitor.id()).isEqualTo(id);
    }

    @Test
    void aDeletedPersonIsSignedOut() {
        Browser person = Browser.member(workspace, "editor");
        stack.api().delete("/people/" + person.id()).expect(204);
        person.get("/me").expect(401);
    }

    private Answer accept(String token) {
        return visitor.post("/auth/invitation", Map.of("token", token, "name", "New", "password", PASSWORD));
    }

    private Answer reset(Answer link) {
        return visitor.post(
                "/auth/reset", Map.of("token", Browser.token(link.text("url")), "password", "another long password"));
    }
}
