package io.hopcount.access;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.util.WebUtils;

/** Where browsers find the app. Links and cookies go by this setting, never by a request's {@code Host}. */
@Component
public final class AppAddress {
    public static final String SESSION_COOKIE = "hopcount_session";

    private final String url;

    public AppAddress(@Value("${hopcount.app-url}") String url) {
        this.url = StringUtils.trimTrailingCharacter(url.strip(), '/');
    }

    public String url(String path) {
        return url + path;
    }

    /** The token is in the fragment, which browsers send to no server and so to no log. */
    public String linkWithToken(String path, String token) {
        return url(path) + "#" + token;
    }

    public boolean isHttps() {
        return StringUtils.startsWithIgnoreCase(url, "https:");
    }

    public Optional<String> cookie(HttpServletRequest request, String name) {
        return Optional.ofNullable(WebUtils.getCookie(request, fullName(name))).map(Cookie::getValue);
    }

    public void setCookie(HttpServletResponse response, String name, String value, Duration life) {
        ResponseCookie cookie = ResponseCookie.from(fullName(name), value)
                .path("/")
                .httpOnly(true)
                .secure(isHttps())
                .sameSite("Lax")
                .maxAge(life)
                .build();
        response.addHeader(HttpHeaders.SET_COOKIE, cookie.toString());
    }

    public void removeCookie(HttpServletResponse response, String name) {
        setCookie(response, name, "", Duration.ZERO);
    }

    /** The prefix stops a sibling host from planting a cookie of its own. Browsers allow it only over HTTPS. */
    public String fullName(String cookie) {
        return isHttps() ? "__Host-" + cookie : cookie;
    }
}
