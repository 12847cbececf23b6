package io.hopcount.query.stats.request;

import io.hopcount.schemas.click.Dimension;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Which clicks are meant. All that is given must hold; a filter given several times matches any of its values.
 *
 * @param link a link's id
 * @param tag the links that have this tag now
 * @param domain the links on this short domain
 * @param country ISO 3166-1 alpha-2 codes. Like every filter, it also takes "unknown"
 * @param referrer referring hosts
 * @param channel search, social, email, direct or other
 * @param trigger link or qr
 */
public record SelectionParameters(
        @Nullable UUID link,
        @Nullable String tag,
        @Nullable String domain,
        @Nullable List<String> country,
        @Nullable List<String> city,
        @Nullable List<String> device,
        @Nullable List<String> browser,
        @Nullable List<String> os,
        @Nullable List<String> referrer,
        @Nullable List<String> channel,
        @Nullable List<String> language,
        @Nullable List<String> utmSource,
        @Nullable List<String> utmMedium,
        @Nullable List<String> utmCampaign,
        @Nullable List<String> trigger,
        @Nullable List<String> variant) {

    @Nullable
    List<String> filter(Dimension dimension) {
        return switch (dimension) {
            case COUNTRY -> country;
            case CITY -> city;
            case DEVICE -> device;
            case BROWSER -> browser;
            case OS -> os;
            case REFERRER -> referrer;
            case CHANNEL -> channel;
            case LANGUAGE -> language;
            case UTM_SOURCE -> utmSource;
            case UTM_MEDIUM -> utmMedium;
            case UTM_CAMPAIGN -> utmCampaign;
            case TRIGGER -> trigger;
            case VARIANT -> variant;
        };
    }
}
