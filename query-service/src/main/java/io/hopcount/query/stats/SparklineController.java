package io.hopcount.query.stats;

import io.hopcount.access.Caller;
import io.hopcount.access.Scope;
import io.hopcount.problems.ApiProblem;
import io.hopcount.query.stats.request.Interval;
import io.hopcount.query.stats.request.Range;
import io.hopcount.query.stats.request.RangeParameters;
import io.hopcount.query.stats.sql.SeriesQueries;
import io.hopcount.query.stats.sql.Snapshots;
import io.hopcount.schemas.click.Quarters;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class SparklineController {
    private static final int MAX_LINKS = 200;
    private static final int MAX_BUCKETS = 400;
    private static final int DEFAULT_DAYS = 30;

    /** @param items in the order asked for. A link that is not in the workspace has only zeros */
    record Sparklines(List<OffsetDateTime> starts, List<Sparkline> items) {}

    /** @param clicks one number for each of the starts */
    record Sparkline(UUID linkId, List<Long> clicks) {}

    private final Snapshots snapshots;
    private final SeriesQueries series;

    SparklineController(Snapshots snapshots, SeriesQueries series) {
        this.snapshots = snapshots;
        this.series = series;
    }

    /**
     * Gives clicks over time for a page of links. With no range, that is the last 30 days by day.
     *
     * @param link up to 200 ids, repeated or with commas
     */
    @GetMapping("/api/v1/stats/sparklines")
    Sparklines getSparklines(
            @AuthenticationPrincipal Caller caller,
            @RequestParam List<UUID> link,
            @ParameterObject RangeParameters range,
            @RequestParam(required = false) @Nullable String interval) {
        caller.require(Scope.STATS_READ);
        if (link.size() > MAX_LINKS || link.contains(null)) {
            throw ApiProblem.invalid("link", "link takes up to " + MAX_LINKS + " ids.");
        }
        Range settled = settle(range.parse());
        int[] starts = Interval.parse(interval)
                .orElse(Interval.suiting(settled.to() - settled.from()))
                .starts(settled, MAX_BUCKETS);
        Map<UUID, long[]> clicks = snapshots.read(
                StatsController.TIMEOUT, () -> series.clicksByLink(caller.workspaceId(), link, settled, starts));
        long[] none = new long[starts.length];
        return new Sparklines(
                Arrays.stream(starts).mapToObj(settled::time).toList(),
                link.stream()
                        .map(id -> new Sparkline(
                                id,
                                Arrays.stream(clicks.getOrDefault(id, none))
                                        .boxed()
                                        .toList()))
                        .toList());
    }

    private static Range settle(RangeParameters.Asked asked) {
        int to = asked.to().orElse(Quarters.floor(Instant.now()) + 1);
        Range upTo = new Range(0, to, asked.zone());
        int from = asked.from().orElse(upTo.startOf(upTo.date(to - 1).minusDays(DEFAULT_DAYS - 1)));
        return new Range(from, to, asked.zone());
    }
}
