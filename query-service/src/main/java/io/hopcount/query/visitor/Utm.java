package io.hopcount.query.visitor;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The campaign parameters of the URL that a visitor was sent to. Of a repeated one, the first counts. */
public record Utm(
        @Nullable String source,
        @Nullable String medium,
        @Nullable String campaign) {

    private static final Utm NONE = new Utm(null, null, null);
    private static final Pattern STRAY_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");

    public static Utm of(String location) {
        int start = location.indexOf('?');
        int fragment = location.indexOf('#');
        int end = fragment < 0 ? location.length() : fragment;
        if (start < 0 || start > end || location.indexOf("utm_", start) < 0) {
            return NONE;
        }
        String query = "&" + location.substring(start + 1, end) + "&";
        return new Utm(value(query, "&utm_source="), value(query, "&utm_medium="), value(query, "&utm_campaign="));
    }

    private static @Nullable String value(String query, String prefix) {
        int at = query.indexOf(prefix);
        if (at < 0) {
            return null;
        }
        String encoded = query.substring(at + prefix.length(), query.indexOf('&', at + 1));
        if (encoded.indexOf('%') >= 0) {
            encoded = STRAY_PERCENT.matcher(encoded).replaceAll("%25");
        }
        return DimensionText.clean(URLDecoder.decode(encoded, StandardCharsets.UTF_8));
    }
}
