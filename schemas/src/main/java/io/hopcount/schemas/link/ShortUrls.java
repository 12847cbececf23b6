package io.hopcount.schemas.link;

import io.hopcount.schemas.redirect.CodeKey;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Turns stored addresses into the ones that people see. */
public final class ShortUrls {
    private static final Pattern WEB_SCHEME = Pattern.compile("(?i)^https?://");

    private final URI base;

    public ShortUrls(String baseUrl) {
        this.base = URI.create(baseUrl.replaceFirst("/+$", ""));
    }

    public static String withoutScheme(String url) {
        return WEB_SCHEME.matcher(url).replaceFirst("");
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
