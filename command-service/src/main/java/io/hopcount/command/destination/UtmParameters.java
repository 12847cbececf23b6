package io.hopcount.command.destination;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Campaign parameters to put on a destination. One that is null or empty is left as the destination has it. */
public record UtmParameters(
        @Nullable String source,
        @Nullable String medium,
        @Nullable String campaign,
        @Nullable String term,
        @Nullable String content) {

    /**
     * Replaces a parameter where it stands, or else appends it before any fragment; every other byte stays. The likes
     * of {@code mailto:} and {@code tel:} come back unchanged. The result may be longer than
     * {@link Destination#MAX_BYTES}.
     *
     * @param url a {@link Destination#url()}
     */
    public String applyTo(String url) {
        if ("/\\".indexOf(url.charAt(url.indexOf(':') + 1)) < 0) {
            return url;
        }
        int fragment = UrlText.indexOfAny(url, "#", 0);
        int query = UrlText.indexOfAny(url, "?#", 0);
        List<String> pairs = new ArrayList<>();
        if (query + 1 < fragment) {
            pairs.addAll(Arrays.asList(url.substring(query + 1, fragment).split("&", -1)));
        }
        set(pairs, "utm_source", source);
        set(pairs, "utm_medium", medium);
        set(pairs, "utm_campaign", campaign);
        set(pairs, "utm_term", term);
        set(pairs, "utm_content", content);
        return pairs.isEmpty()
                ? url
                : url.substring(0, query) + "?" + String.join("&", pairs) + url.substring(fragment);
    }

    private static void set(List<String> pairs, String name, @Nullable String value) {
        if (value == null || value.isEmpty()) {
            return;
        }
        String pair =
                name + "=" + URLEncoder.encode(value, StandardCharsets.UTF_8).replace("+", "%20");
        pairs.replaceAll(old -> old.equals(name) || old.startsWith(name + "=") ? pair : old);
        if (!pairs.contains(pair)) {
            pairs.add(pair);
        }
    }
}
