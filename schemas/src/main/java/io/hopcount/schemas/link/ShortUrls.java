package io.hopcount.schemas.link;

import io.hopcount.schemas.redirect.CodeKey;
import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns stored addresses into the ones that people see. */
public final class ShortUrls {
    private static final Pattern WEB_SCHEME = Pattern.compile("(?i)^https?://");
    private static final Pattern ESCAPES = Pattern.compile("(?:%(?!00)\\p{XDigit}{2})++");

    private final URI base;

    public ShortUrls(String baseUrl) {
        this.base = URI.create(baseUrl.replaceFirst("/+$", ""));
    }

    public static String withoutScheme(String url) {
        return WEB_SCHEME.matcher(url).replaceFirst("");
    }

    /** As people read a URL. A percent sign that starts no escape stays, and so does an escaped NUL. */
    public static String unescaped(String url) {
        return CodeKey.normalize(ESCAPES.matcher(url)
                .replaceAll(run -> Matcher.quoteReplacement(URLDecoder.decode(run.group(), StandardCharsets.UTF_8))));
    }

    public URI base() {
        return base;
    }

    public boolean namesDefaultDomain(String name) {
        return name.isEmpty() || name.equalsIgnoreCase(base.getAuthority()) || name.equalsIgnoreCase(base.getHost());
    }

    public String domainName(String domain) {
        return domain.equals(CodeKey.DEFAULT_DOMAIN) ? base.getAuthority() : domain;
    }

    /** In ASCII, so that any client can follow it. */
    public String of(Address address) {
        String origin = address.domain().equals(CodeKey.DEFAULT_DOMAIN)
                ? base.toString()
                : base.getScheme() + "://" + address.domain();
        String path = URLEncoder.encode(address.code(), StandardCharsets.UTF_8)
                .replace("%2F", "/")
                .replace("%7E", "~")
                .replace("%40", "@");
        return origin + "/" + path;
    }
}
