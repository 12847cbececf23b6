package io.hopcount.query.visitor;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.hopcount.schemas.click.Click;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a visitor came from.
 *
 * @param host lower case, without a leading {@code www.}; for an Android app, its site or else its package name
 * @param channel search, social, email, direct or other
 */
public record Referrer(@Nullable String host, String channel) {
    private static final Referrer DIRECT = new Referrer(null, "direct");
    private static final Referrer UNNAMED = new Referrer(null, "other");

    private static final Pattern NAMED_HOST = Pattern.compile(
            "(?i)[a-z][a-z0-9+.-]*+://(?:www\\.)?([\\w.-]{1," + Click.MAX_VALUE_LENGTH + "}+)(?::\\d*+)?(?:[/?#]|$)");

    private static final Pattern NATIONAL_ENDING = Pattern.compile("(?:com?\\.)?[a-z]{2}|com");
    private static final Map<String, String> CHANNELS = namesByEntry("channels.txt");
    private static final Map<String, String> SITES_OF_APPS = namesByEntry("apps.txt");

    private static final int MAX_CACHED = 2_000;
    private static final LoadingCache<String, Referrer> RECENT = Caffeine.newBuilder()
            .maximumSize(MAX_CACHED)
            .executor(Runnable::run)
            .build(Referrer::read);

    public static Referrer of(@Nullable String header) {
        return header == null || header.isBlank() ? DIRECT : RECENT.get(header);
    }

    private static Referrer read(String header) {
        var url = NAMED_HOST.matcher(header);
        if (!url.lookingAt()) {
            return UNNAMED;
        }
        String name = url.group(1).toLowerCase(Locale.ROOT);
        name = name.endsWith(".") ? name.substring(0, name.length() - 1) : name;
        // An IP address is left out, as it could be the visitor's own.
        int lastLabel = name.lastIndexOf('.') + 1;
        if (lastLabel == name.length() || !Character.isLetter(name.charAt(lastLabel))) {
            return UNNAMED;
        }
        String host = SITES_OF_APPS.getOrDefault(name, name);
        return new Referrer(host, channelOf(host));
    }

    /** Mail programs send no referrer, so a link that says it was mailed is believed. */
    public Referrer withMedium(@Nullable String utmMedium) {
        return "email".equalsIgnoreCase(utmMedium) || "e-mail".equalsIgnoreCase(utmMedium)
                ? new Referrer(host, "email")
                : this;
    }

    private static String channelOf(String host) {
        String channel = CHANNELS.get(host);
        for (int dot = host.indexOf('.'); channel == null && dot >= 0; dot = host.indexOf('.', dot + 1)) {
            channel = CHANNELS.get(host.substring(0, dot + 1) + "*");
            if (channel != null
                    && !NATIONAL_ENDING.matcher(host.substring(dot + 1)).matches()) {
                channel = null;
            }
            channel = channel != null ? channel : CHANNELS.get(host.substring(dot));
        }
        channel = channel != null ? channel : CHANNELS.get("." + host);
        if (channel != null) {
            return channel;
        }
        return host.startsWith("mail.") || host.startsWith("webmail.") ? "email" : "other";
    }

    private static Map<String, String> namesByEntry(String table) {
        Map<String, String> names = new HashMap<>();
        Bundled.forEachEntry(table, (name, entry) -> names.put(entry, name));
        return names;
    }
}
