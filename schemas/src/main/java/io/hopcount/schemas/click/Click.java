package io.hopcount.schemas.click;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One answered redirect. A dimension that is not known is absent.
 *
 * @param id unique, and the same however often shipping is retried
 * @param visitor the same for one address and agent on one link during one UTC day; 16 hex digits
 * @param bot true for a bot's agent and for every HEAD request
 * @param country ISO 3166-1 alpha-2, upper case
 * @param device desktop, mobile, tablet, tv, console, wearable or bot
 * @param referrer the referring host, lower case, without a leading {@code www.}
 * @param channel search, social, email, direct or other
 * @param language the primary subtag of the first accepted language, lower case
 * @param trigger link or qr
 * @param variant the name of the rule or split variant that chose the destination
 */
public record Click(
        String id,
        Instant time,
        UUID linkId,
        UUID workspaceId,
        String visitor,
        boolean bot,
        @Nullable String country,
        @Nullable String city,
        @Nullable String device,
        @Nullable String browser,
        @Nullable String os,
        @Nullable String referrer,
        String channel,
        @Nullable String language,
        @Nullable String utmSource,
        @Nullable String utmMedium,
        @Nullable String utmCampaign,
        String trigger,
        @Nullable String variant) {

    /** Longer dimension values are cut to this many characters. */
    public static final int MAX_VALUE_LENGTH = 200;
}
