package io.hopcount.schemas.link;

import io.hopcount.schemas.redirect.Rule;
import io.hopcount.schemas.redirect.Variant;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a link's owner edits. The URLs are without the UTM fields.
 *
 * @param idleDays the link expires after so many days without a click; 0 is never, and absent the workspace's default
 * @param passwordId names a hash that is kept apart; it tells nothing about the password
 */
public record Settings(
        String url,
        @Nullable String title,
        List<String> tags,
        @Nullable String notes,
        @Nullable Instant startsAt,
        @Nullable Instant expiresAt,
        @Nullable Long maxClicks,
        @Nullable Integer idleDays,
        @Nullable String fallbackUrl,
        @Nullable UUID passwordId,
        List<Rule> rules,
        List<Variant> variants,
        Utm utm,
        boolean forwardQuery,
        int redirectStatus) {

    public static final int DEFAULT_REDIRECT_STATUS = 302;

    public static Settings plain(String url) {
        return new Settings(
                url,
                null,
                List.of(),
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                List.of(),
                List.of(),
                Utm.NONE,
                true,
                DEFAULT_REDIRECT_STATUS);
    }

    /** Every place where the link can send a visitor, by the name of its field. */
    public Map<String, String> destinations() {
        Map<String, String> urls = new LinkedHashMap<>();
        urls.put("url", url);
        if (fallbackUrl != null) {
            urls.put("fallbackUrl", fallbackUrl);
        }
        for (int i = 0; i < rules.size(); i++) {
            urls.put("rules[" + i + "].url", rules.get(i).url());
        }
        for (int i = 0; i < variants.size(); i++) {
            urls.put("variants[" + i + "].url", variants.get(i).url());
        }
        return urls;
    }
}
