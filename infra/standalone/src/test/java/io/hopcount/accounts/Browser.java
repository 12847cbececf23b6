package io.hopcount.accounts;

import io.hopcount.testing.Answer;
import io.hopcount.testing.Api;
import io.hopcount.testing.Node;
import io.hopcount.testing.Stack;
import java.net.HttpCookie;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** A client that keeps cookies and repeats the CSRF token, as the dashboard does. */
final class Browser {
    static final String PASSWORD = "correct horse battery";

    private final Map<String, String> cookies = new HashMap<>();
    private final Api stranger;

    Browser(Node node) {
        stranger = node.api().withKey(null);
        get("/auth").expect(200);
    }

    static String newEmail() {
        return UUID.randomUUID() + "@example.com";
    }

    static String token(String link) {
        return URI.create(link).getFragment();
    }

    static String invitation(Api owner, String email, String role) {
        return token(owner.post("/invitations", Map.of("email", email, "role", role))
                .expect(201)
                .text("url"));
    }

    /** A new person who has accepted an invitation and is signed in. */
    static Browser member(Api owner, String role) {
        Browser browser = new Browser(Stack.shared());
        String token = invitation(owner, newEmail(), role);
        browser.post("/auth/invitation", Map.of("token", token, "name", "Member", "password", PASSWORD))
                .expect(200);
        return browser;
    }

    void join(Api owner, String role) {
        post("/auth/invitation", Map.of("token", invitation(owner, email(), role)))
                .expect(200);
    }

    Answer signIn(String email, String password) {
        return post("/auth/sign-in", Map.of("email", email, "password", password));
    }

    JsonNode me() {
        return get("/me").expect(200).json();
    }

    String id() {
        return me().at("/person/id").asString();
    }

    String email() {
        return me().at("/person/email").asString();
    }

    /** A client with the cookies as they are now. */
    Api api() {
        String header = cookies.entrySet().stream().map(Object::toString).collect(Collectors.joining("; "));
        return stranger.withHeader("Cookie", header.isEmpty() ? null : header)
                .withHeader("X-XSRF-TOKEN", cookies.get("XSRF-TOKEN"));
    }

    Answer get(String path) {
        return keepCookies(api().get(path));
    }

    Answer post(String path, Object body) {
        return keepCookies(api().post(path, body));
    }

    private Answer keepCookies(Answer answer) {
        for (String header : answer.headers().allValues("Set-Cookie")) {
            HttpCookie cookie = HttpCookie.parse(header).get(0);
            cookies.compute(cookie.getName(), (name, old) -> cookie.hasExpired() ? null : cookie.getValue());
        }
        return answer;
    }
}
