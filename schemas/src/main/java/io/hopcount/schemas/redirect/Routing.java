package io.hopcount.schemas.redirect;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a link leads and when. Every URL here is ready for a Location header: ASCII, with the link's UTM fields in it.
 *
 * @param status 301, 302, 307 or 308
 * @param rules the first that matches wins
 * @param variants split the visitors whom no rule matched; when empty they go to {@code url}
 * @param fallbackUrl for visits before the start, after the expiry and past the click limit
 */
public record Routing(
        String url,
        int status,
        boolean forwardQuery,
        List<Rule> rules,
        List<Variant> variants,
        @Nullable Instant startsAt,
        @Nullable Instant expiresAt,
        @Nullable Long maxClicks,
        boolean hasPassword,
        @Nullable String fallbackUrl) {}
