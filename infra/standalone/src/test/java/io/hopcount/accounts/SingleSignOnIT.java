package io.hopcount.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopcount.testing.Api;
import io.hopcount.testing.ServiceNode;
import io.hopcount.testing.Stack;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import no.nav.security.mock.oauth2.MockOAuth2Server;
import no.nav.security.mock.oauth2.token.DefaultOAuth2TokenCallback;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SingleSignOnIT {
    private static final String ISSUER = "default";
    private static final String CLIENT = "hopcount";

    private static MockOAuth2Server provider;
    private static ServiceNode node;

    private final Api workspace = Stack.shared().newWorkspace();
    private final String subject = UUID.randomUUID().toString();
    private final String email = Browser.newEmail();

    @BeforeAll
    static void start() {
        provider = new MockOAuth2Server();
        provider.start(InetAddress.getLoopbackAddress(), 0);
        node = Stack.shared()
                .startCommandNode(Map.of(
                        "hopcount.oidc.issuer",
                        provider.issuerUrl(ISSUER).toString(),
                        "hopcount.oidc.client-id",
                        CLIENT,
                        "hopcount.oidc.client-secret",
                        "secret"));
    }

    @AfterAll
    static void stop() {
        node.close();
        provider.shutdown();
    }

    @Test
    void anInvitedPersonSignsInThroughTheProviderAndIsKnownOnEveryNode() throws Exception {
        acceptInvitation();

        Browser later = new Browser(node);
        assertThat(signOn(later, Map.of(), email)).endsWith("/");
        assertThat(later.api().at(Stack.shared()).get("/me").expect(200).text("actor"))
                .isEqualTo(email);
        later.signIn(email, Browser.PASSWORD).expect(401);
    }

    @Test
    void anEmailOpensNoAccountUntilItsHolderConnectsIt() throws Exception {
        String existing = Browser.member(workspace, "editor").email();
        Browser browser = new Browser(node);
        assertThat(signOn(browser, Map.of(), existing)).endsWith("/sign-in#error=no-account");
        String invitation = Browser.invitation(Stack.shared().newWorkspace(), existing, "owner");
        assertThat(signOn(browser, Map.of("invitation", invitation), existing)).endsWith("#error=other-account");
        browser.get("/me").expect(401);
        browser.post("/auth/oidc", Map.of("connect", true)).expect(401);

        browser.signIn(existing, Browser.PASSWORD).expect(204);
        assertThat(signOn(browser, Map.of("connect", true), existing)).endsWith("/");
        Browser later = new Browser(node);
        signOn(later, Map.of(), existing);
        assertThat(later.email()).isEqualTo(existing);
        workspace.post("/members/" + later.id() + "/reset-link", null).expect(403);
    }

    @Test
    void anAnswerCountsOnlyInTheBrowserThatAsked() throws Exception {
        acceptInvitation();
        String callback = visitProvider(new Browser(node), Map.of());
        Browser other = new Browser(node);
        assertThat(other.get(callback).location()).endsWith("#error=failed");
        other.post("/auth/oidc", Map.of()).expect(200);
        assertThat(other.get(callback).location()).endsWith("#error=failed");
        other.get("/me").expect(401);
    }

    @Test
    void aTokenFromTheProviderActsAsItsPerson() throws Exception {
        acceptInvitation();
        String valid = token(ISSUER, subject, CLIENT, 3600);
        assertThat(bearer(valid).get("/me").expect(200).text("actor")).isEqualTo(email);
        bearer(valid).get("/keys").expect(403);

        String unknownPerson = token(ISSUER, "someone else", CLIENT, 3600);
        String otherSignature =
                valid.substring(0, valid.lastIndexOf('.')) + unknownPerson.substring(unknownPerson.lastIndexOf('.'));
        assertThat(List.of(
                        unknownPerson,
                        otherSignature,
                        token(ISSUER, subject, "another-app", 3600),
                        token("another-issuer", subject, CLIENT, 3600),
                        token(ISSUER, subject, CLIENT, -3600),
                        "not.a.token"))
                .allSatisfy(token -> bearer(token).get("/me").expect(401));
    }

    @Test
    void withoutAProviderTheCallNamesTheSetting() {
        assertThat(new Browser(Stack.shared())
                        .post("/auth/oidc", Map.of())
                        .expect(404)
                        .text("detail"))
                .contains("HOPCOUNT_OIDC_ISSUER");
    }

    private void acceptInvitation() throws Exception {
        Browser browser = new Browser(node);
        assertThat(signOn(browser, Map.of("invitation", Browser.invitation(workspace, email, "editor")), email))
                .endsWith("/");
        assertThat(browser.me().at("/memberships/0/role").asString()).isEqualTo("editor");
    }

    /** Returns where the browser ends up. */
    private String signOn(Browser browser, Map<String, ?> purpose, String claimedEmail) throws Exception {
        provider.enqueueCallback(new DefaultOAuth2TokenCallback(
                ISSUER, subject, "JWT", List.of(CLIENT), Map.of("email", claimedEmail, "email_verified", true)));
        return browser.get(visitProvider(browser, purpose)).expect(302).location();
    }

    private static String visitProvider(Browser browser, Map<String, ?> purpose) throws Exception {
        URI atProvider =
                URI.create(browser.post("/auth/oidc", purpose).expect(200).text("url"));
        assertThat(atProvider).hasParameter("code_challenge_method", "S256").hasParameter("nonce");
        String back = HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(atProvider).build(), BodyHandlers.discarding())
                .headers()
                .firstValue("Location")
                .orElseThrow();
        return back.substring(back.indexOf("/auth/oidc/callback"));
    }

    private static String token(String issuer, String subject, String audience, long seconds) {
        return provider.issueToken(issuer, subject, audience, Map.of(), seconds).serialize();
    }

    private static Api bearer(String token) {
        return node.api().withKey(null).withHeader("Authorization", "Bearer " + token);
    }
}
