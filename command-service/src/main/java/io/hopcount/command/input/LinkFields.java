package io.hopcount.command.input;

import io.hopcount.schemas.link.Utm;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A new link, or a merge patch for one. In a patch, null puts a field back to its default.
 *
 * @param url where the link leads; required for a new link
 * @param code generated if absent. After a change, the old code goes on working as an alias
 * @param domain one of the workspace's; the default domain if absent
 * @param maxClicks how many visits by people are redirected
 * @param idleDays the link expires after so many days without a click; 0 is never, and absent the workspace's default
 * @param fallbackUrl for visits before the start, after the expiry and past the click limit
 * @param rules the first that matches a visitor chooses the destination
 * @param variants split the visitors whom no rule matched
 * @param forwardQuery whether the visitor's query parameters are passed on; true by default
 * @param redirectStatus 301, 302, 307 or 308; 302 by default
 * @param reuse false makes a new link even if the URL has one already; for a new link only
 */
public record LinkFields(
        @Nullable String url,
        @Nullable String code,
        @Nullable String domain,
        @Nullable String title,
        @Nullable List<String> tags,
        @Nullable String notes,
        @Nullable Boolean enabled,
        @Nullable Boolean archived,
        @Nullable Instant startsAt,
        @Nullable Instant expiresAt,
        @Nullable Long maxClicks,
        @Nullable Integer idleDays,
        @Nullable String fallbackUrl,
        @Nullable String password,
        @Nullable List<RuleFields> rules,
        @Nullable List<VariantFields> variants,
        @Nullable Utm utm,
        @Nullable Boolean forwardQuery,
        @Nullable Integer redirectStatus,
        @Nullable Boolean reuse) {

    /**
     * Sends the visitors who meet all of its conditions to {@code url}.
     *
     * @param name counted as the click's variant
     * @param devices desktop, mobile, tablet, tv, console, wearable or bot
     * @param os as statistics name them, such as iOS, Android, Windows or macOS
     * @param countries two-letter ISO 3166 codes
     * @param languages such as de or pt, without a region
     * @param until exclusive
     */
    public record RuleFields(
            @Nullable String name,
            String url,
            @Nullable List<String> devices,
            @Nullable List<String> os,
            @Nullable List<String> countries,
            @Nullable List<String> languages,
            @Nullable Instant from,
            @Nullable Instant until) {}

    /**
     * @param name A, B and so on, if absent
     * @param weight its share of the sum of all weights; 1 if absent
     */
    public record VariantFields(
            @Nullable String name, String url, @Nullable Integer weight) {}

    public static LinkFields of(String url, @Nullable String code, @Nullable String domain) {
        return new LinkFields(
                url, code, domain, null, null, null, null, null, null, null, null, null, null, null, null, null, null,
                null, null, null);
    }
}
