package io.hopcount.query.stats.export;

import io.hopcount.query.csv.SpreadsheetCsv;
import io.hopcount.query.stats.request.Grouping;
import io.hopcount.query.stats.request.Interval;
import io.hopcount.query.stats.request.Range;
import io.hopcount.query.stats.request.RangeParameters;
import io.hopcount.query.stats.request.Selection;
import io.hopcount.query.stats.sql.Completeness;
import io.hopcount.query.stats.sql.Counts;
import io.hopcount.query.stats.sql.LinkLabel;
import io.hopcount.query.stats.sql.Period;
import io.hopcount.query.stats.sql.SeriesQueries;
import io.hopcount.query.stats.sql.Snapshots;
import io.hopcount.query.stats.sql.TableQueries;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

@Component
class StatsExport {
    private static final Duration TIMEOUT = Duration.ofMinutes(10);

    private final Snapshots snapshots;
    private final SeriesQueries series;
    private final TableQueries tables;
    private final JdbcClient jdbc;

    StatsExport(Snapshots snapshots, SeriesQueries series, TableQueries tables, JdbcClient jdbc) {
        this.snapshots = snapshots;
        this.series = series;
        this.tables = tables;
        this.jdbc = jdbc;
    }

    static void describe(Completeness completeness, HttpServletResponse response) {
        response.setHeader(
                "Hopcount-Counted-Through", completeness.countedThrough().toString());
        response.setHeader("Hopcount-Dropped-Clicks", Long.toString(completeness.droppedClicks()));
    }

    void write(
            Selection selection,
            RangeParameters.Asked asked,
            Optional<Interval> interval,
            List<Grouping> groupings,
            HttpServletResponse response)
            throws IOException {
        snapshots.stream(TIMEOUT, () -> {
                    Period period = series.settle(selection, asked);
                    Range range = period.range();
                    boolean timed = interval.isPresent() || groupings.isEmpty();
                    int[] starts = timed
                            ? series.starts(
                                    selection, period, interval.orElse(Interval.suiting(period.filledQuarters())))
                            : new int[] {range.from()};
                    describe(Completeness.read(jdbc, asked), response);
                    Sheet sheet = new Sheet(open(response), range, timed ? starts : null, groupings);
                    if (groupings.isEmpty()) {
                        List<Counts> buckets = series.series(selection, range, starts);
                        for (int i = 0; i < starts.length; i++) {
                            sheet.add(new TableQueries.Row(i, List.of(), null, buckets.get(i)));
                        }
                    } else {
                        tables.forEach(selection, range, starts, groupings, sheet::add);
                    }
                    return sheet.csv;
                })
                .finish();
    }

    private static SpreadsheetCsv open(HttpServletResponse response) {
        try {
            return SpreadsheetCsv.download(response, "stats.csv");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class Sheet {
        private final SpreadsheetCsv csv;
        private final Range range;
        private final int @Nullable [] starts;
        private final boolean byLink;

        Sheet(SpreadsheetCsv csv, Range range, int @Nullable [] starts, List<Grouping> groupings) {
            this.csv = csv;
            this.range = range;
            this.starts = starts;
            this.byLink = groupings.contains(Grouping.LINK);
            List<String> header = new ArrayList<>(starts == null ? List.of() : List.of("start"));
            groupings.forEach(grouping -> header.add(grouping.name()));
            header.addAll(byLink ? List.of("shortUrl", "title") : List.of());
            header.addAll(List.of("clicks", "visitors", "bots"));
            csv.row(header);
        }

        void add(TableQueries.Row row) {
            List<@Nullable Object> cells = new ArrayList<>();
            if (starts != null) {
                cells.add(DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(range.time(starts[row.bucket()])));
            }
            cells.addAll(row.values());
            if (byLink) {
                LinkLabel link = row.link();
                cells.add(link == null ? null : link.shortUrl());
                cells.add(link == null ? null : link.title());
            }
            Counts counts = row.counts();
            cells.addAll(List.of(counts.clicks(), counts.visitors(), counts.bots()));
            csv.row(cells);
        }
    }
}
