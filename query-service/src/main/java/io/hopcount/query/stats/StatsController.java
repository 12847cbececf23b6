package io.hopcount.query.stats;

import io.hopcount.access.Caller;
import io.hopcount.access.Credential;
import io.hopcount.problems.ApiProblem;
import io.hopcount.query.stats.Stats.StatsBucket;
import io.hopcount.query.stats.Stats.StatsPeriod;
import io.hopcount.query.stats.request.Grouping;
import io.hopcount.query.stats.request.Interval;
import io.hopcount.query.stats.request.Range;
import io.hopcount.query.stats.request.RangeParameters;
import io.hopcount.query.stats.request.Selection;
import io.hopcount.query.stats.request.SelectionParameters;
import io.hopcount.query.stats.request.Selections;
import io.hopcount.query.stats.request.TakesSelection;
import io.hopcount.query.stats.sql.Completeness;
import io.hopcount.query.stats.sql.Counts;
import io.hopcount.query.stats.sql.Period;
import io.hopcount.query.stats.sql.SeriesQueries;
import io.hopcount.query.stats.sql.Snapshots;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class StatsController extends TakesSelection {
    static final Duration TIMEOUT = Duration.ofSeconds(30);

    private static final int DEFAULT_GROUPS = 100;

    /**
     * @param interval quarterHour, hour, day, week or month; if left out, one that suits the range
     * @param groupBy dimensions, link or tag; repeated or with commas, each giving a breakdown of its own
     * @param limit how many groups a breakdown lists before "other"; 100 if left out
     * @param compare false leaves the previous period out
     */
    record Shape(
            @Nullable String interval,
            @Nullable List<String> groupBy,
            @Min(1) @Max(1000) @Nullable Integer limit,
            @Nullable Boolean compare) {}

    private final Selections selections;
    private final Snapshots snapshots;
    private final SeriesQueries series;
    private final Breakdowns breakdowns;
    private final JdbcClient jdbc;

    StatsController(
            Selections selections, Snapshots snapshots, SeriesQueries series, Breakdowns breakdowns, JdbcClient jdbc) {
        this.selections = selections;
        this.snapshots = snapshots;
        this.series = series;
        this.breakdowns = breakdowns;
        this.jdbc = jdbc;
    }

    /** Counts clicks, visitors and bots for a link, a tag, a domain or the workspace, over time and by group. */
    @GetMapping("/api/v1/stats")
    Stats getStats(
            @AuthenticationPrincipal Caller caller,
            @ParameterObject SelectionParameters clicks,
            @ParameterObject RangeParameters range,
            @ParameterObject @Valid Shape shape,
            HttpServletRequest request) {
        Selection selection = selections.forMemberOrShare(caller, clicks);
        refuseOthers(request, clicks, range, shape);
        RangeParameters.Asked asked = range.parse();
        Optional<Interval> askedInterval = Interval.parse(shape.interval());
        List<Grouping> groupings = Grouping.parse(shape.groupBy());
        if (caller.credential() instanceof Credential.Share && groupings.contains(Grouping.TAG)) {
            throw ApiProblem.forbidden("A share link cannot group by tag.");
        }
        int limit = Objects.requireNonNullElse(shape.limit(), DEFAULT_GROUPS);
        boolean compare = asked.from().isPresent() && !Boolean.FALSE.equals(shape.compare());

        return snapshots.read(TIMEOUT, () -> {
            Period period = series.settle(selection, asked);
            Interval interval = askedInterval.orElse(Interval.suiting(period.filledQuarters()));
            StatsPeriod current = count(selection, period, interval);
            Counts total = new Counts(current.clicks(), current.visitors(), current.bots());
            var groups = breakdowns.of(selection, period, groupings, limit, total);
            Completeness completeness = Completeness.read(jdbc, asked);
            return new Stats(
                    total.clicks(),
                    total.visitors(),
                    total.bots(),
                    current.from(),
                    current.to(),
                    asked.zone().getId(),
                    interval,
                    current.series(),
                    groups.values().stream().findFirst().orElse(List.of()),
                    groups,
                    compare ? count(selection, period.previous(), interval) : null,
                    completeness.countedThrough(),
                    completeness.droppedClicks());
        });
    }

    private StatsPeriod count(Selection selection, Period period, Interval interval) {
        Range range = period.range();
        int[] starts = series.starts(selection, period, interval);
        List<StatsBucket> buckets = new ArrayList<>();
        Counts total = Counts.NONE;
        for (Counts counts : series.series(selection, range, starts)) {
            buckets.add(new StatsBucket(
                    range.time(starts[buckets.size()]), counts.clicks(), counts.visitors(), counts.bots()));
            total = total.plus(counts);
        }
        return new StatsPeriod(
                total.clicks(),
                total.visitors(),
                total.bots(),
                range.time(range.from()),
                range.time(range.to()),
                buckets);
    }
}
