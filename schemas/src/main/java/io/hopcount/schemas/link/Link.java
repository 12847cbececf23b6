package io.hopcount.schemas.link;

import io.hopcount.schemas.redirect.Rule;
import io.hopcount.schemas.redirect.Variant;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A link as the API shows it, in the answers of both the command and the query service.
 *
 * @param clicksLeft of the click limit
 * @param importedClicks the total that an import brought along; not part of {@code clicks}
 */
public record Link(
        UUID id,
        String code,
        String domain,
        String shortUrl,
        String url,
        @Nullable String title,
        List<String> tags,
        @Nullable String notes,
        List<Alias> aliases,
        Phase state,
        boolean enabled,
        boolean archived,
        @Nullable Instant startsAt,
        @Nullable Instant expiresAt,
        @Nullable Long maxClicks,
        @Nullable Long clicksLeft,
        @Nullable Integer idleDays,
        @Nullable String fallbackUrl,
        boolean hasPassword,
        List<Rule> rules,
        List<Variant> variants,
        Utm utm,
        boolean forwardQuery,
        int redirectStatus,
        long clicks,
        long visitors,
        long bots,
        long importedClicks,
        @Nullable Instant lastClickAt,
        Instant createdAt,
        Instant updatedAt,
        @Nullable Instant expiredAt,
        @Nullable ExpiryCause expiryCause,
        @Nullable Instant deletedAt,
        @Nullable String takedownReason,
        long version) {

    public record Alias(String code, String domain, String shortUrl) {}

    public static Link of(LinkState link, Usage usage, ShortUrls urls, Instant now) {
        Settings settings = link.settings();
        return new Link(
                link.id(),
                link.address().code(),
                urls.domainName(link.address().domain()),
                urls.of(link.address()),
                settings.url(),
                settings.title(),
                settings.tags(),
                settings.notes(),
                link.aliases().stream()
                        .map(alias -> new Alias(alias.code(), urls.domainName(alias.domain()), urls.of(alias)))
                        .toList(),
                Phase.of(link, usage, now),
                link.enabled(),
                link.archived(),
                settings.startsAt(),
                settings.expiresAt(),
                settings.maxClicks(),
                settings.maxClicks() == null ? null : Math.max(0, settings.maxClicks() - usage.used()),
                settings.idleDays(),
                settings.fallbackUrl(),
                settings.passwordId() != null,
                settings.rules(),
                settings.variants(),
                settings.utm(),
                settings.forwardQuery(),
                settings.redirectStatus(),
                usage.clicks(),
                usage.visitors(),
                usage.bots(),
                link.origin() == null ? 0 : link.origin().clicks(),
                usage.lastClickAt(),
                link.createdAt(),
                link.updatedAt(),
                link.expiredAt(),
                link.expiryCause(),
                link.deletedAt(),
                link.takedownReason(),
                link.version());
    }
}
