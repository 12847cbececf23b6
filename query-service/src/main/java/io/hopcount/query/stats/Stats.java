package io.hopcount.query.stats;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.hopcount.query.stats.request.Interval;
import io.hopcount.query.stats.sql.LinkLabel;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Statistics from one snapshot: the series and every breakdown but tags add up to the totals.
 *
 * @param clicks redirects of people
 * @param visitors clicks that were a person's first on that link and UTC day
 * @param bots redirects of bots, and HEAD requests
 * @param from the range that was counted, widened to whole quarter hours
 * @param to exclusive
 * @param groups the breakdown by the first groupBy
 * @param breakdowns the breakdown by each groupBy, under its name
 * @param previous the period of the same length just before; present when from is given
 * @param countedThrough every redirect answered before this time is counted; later ones may still be on their way
 * @param droppedClicks redirects in this range, on the whole instance, that a full journal could not record
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Stats(
        long clicks,
        long visitors,
        long bots,
        OffsetDateTime from,
        OffsetDateTime to,
        String tz,
        Interval interval,
        List<StatsBucket> series,
        List<StatsGroup> groups,
        Map<String, List<StatsGroup>> breakdowns,
        @Nullable StatsPeriod previous,
        Instant countedThrough,
        long droppedClicks) {

    /** @param start in tz. The first and last buckets count only their part inside the range */
    record StatsBucket(OffsetDateTime start, long clicks, long visitors, long bots) {}

    /**
     * @param value "unknown" for clicks that have none; "other", always last, for all that is not listed
     * @param link present when grouping by link, where the value is the link's id
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record StatsGroup(
            String value,
            long clicks,
            long visitors,
            long bots,
            @Nullable LinkLabel link) {}

    record StatsPeriod(
            long clicks, long visitors, long bots, OffsetDateTime from, OffsetDateTime to, List<StatsBucket> series) {}
}
