package io.hopcount.query.stats.sql;

import io.hopcount.query.stats.request.Interval;
import io.hopcount.query.stats.request.Range;
import io.hopcount.query.stats.request.RangeParameters;
import io.hopcount.query.stats.request.Selection;
import io.hopcount.schemas.click.Quarters;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Counts over time. Bucket edges are worked out in Java, so Postgres needs to know nothing of time zones. */
@Component
public class SeriesQueries {
    /** A year by quarter hour. */
    private static final int MAX_BUCKETS = 36_000;

    private final JdbcClient jdbc;

    SeriesQueries(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** An open start is the first click, and an open end is now or the last click, whichever is later. */
    public Period settle(Selection selection, RangeParameters.Asked asked) {
        int now = Quarters.floor(Instant.now());
        Sources sources = new Sources(jdbc, selection);
        String extent = selection.dependsOnLinkState()
                ? "select min(first_quarter) first, max(last_quarter) last from " + sources.linkTotals()
                : "select min(quarter) first, max(quarter) last from analytics.quarter_totals_view where scope = :scope";
        return sources.sql("select coalesce(first, :now), coalesce(last, :now) from (" + extent + ") extent")
                .param("now", now)
                .query((row, index) -> settle(asked, now, row.getInt(1), row.getInt(2)))
                .single();
    }

    private static Period settle(RangeParameters.Asked asked, int now, int first, int last) {
        int from = asked.from().orElse(Math.min(Math.min(first, now), asked.to().orElse(now)));
        int filledTo = asked.to().orElse(Math.max(now, from) + 1);
        int to = asked.to().orElse(Math.max(filledTo, last + 1));
        return new Period(new Range(from, to, asked.zone()), filledTo, first, last);
    }

    /** The quarter hour at which each bucket starts. */
    public int[] starts(Selection selection, Period period, Interval interval) {
        Range range = period.range();
        int[] filled = interval.starts(new Range(range.from(), period.filledTo(), range.zone()), MAX_BUCKETS);
        if (period.filledTo() >= range.to()) {
            return filled;
        }
        Sources sources = new Sources(jdbc, selection);
        List<Integer> later = sources.sql(
                        "select distinct quarter from " + sources.quarters() + " order by 1 limit " + MAX_BUCKETS,
                        new Range(period.filledTo(), range.to(), range.zone()))
                .query((row, index) -> interval.startOf(range, row.getInt(1)))
                .list();
        return IntStream.concat(Arrays.stream(filled), later.stream().mapToInt(start -> start))
                .distinct()
                .toArray();
    }

    /** The counts of each bucket. */
    public List<Counts> series(Selection selection, Range range, int[] starts) {
        Counts[] buckets = new Counts[starts.length];
        Arrays.fill(buckets, Counts.NONE);
        Sources sources = new Sources(jdbc, selection);
        sources.sql(
                        "select width_bucket(quarter, :starts) bucket, %s from %s group by 1"
                                .formatted(Counts.SUMS, sources.quarters()),
                        range)
                .param("starts", starts)
                .query((RowCallbackHandler) row -> buckets[row.getInt("bucket") - 1] = Counts.of(row));
        return Arrays.asList(buckets);
    }

    /** Clicks in each bucket, for those of the links that are in the workspace and have any. */
    public Map<UUID, long[]> clicksByLink(UUID workspaceId, List<UUID> links, Range range, int[] starts) {
        Map<UUID, long[]> clicks = new HashMap<>();
        jdbc.sql("""
                        select t.link_id, s.bucket, s.clicks
                        from analytics.link_totals_view t,
                             lateral (select width_bucket(quarter, ?) bucket, sum(clicks) clicks
                                      from analytics.quarter_totals_view
                                      where scope = t.link_id and quarter >= ? and quarter < ? group by 1) s
                        where t.link_id = any(?::uuid[]) and t.workspace_id = ?
                        """)
                .params(starts, range.from(), range.to(), LinkLabels.array(links), workspaceId)
                .query((RowCallbackHandler)
                        row -> clicks.computeIfAbsent(row.getObject(1, UUID.class), link -> new long[starts.length])[
                                        row.getInt(2) - 1] =
                                row.getLong(3));
        return clicks;
    }
}
