package io.hopcount.analytics.sink;

import io.hopcount.analytics.increment.Cell;
import io.hopcount.analytics.increment.Combination;
import io.hopcount.analytics.increment.Counts;
import io.hopcount.analytics.increment.Increments;
import io.hopcount.schemas.click.Dimension;
import io.hopcount.schemas.click.Quarters;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** Adds counts to the cells and to every sum of them. Rows go in in index order, so each page is visited once. */
final class Additions {
    private static final String ADD = """
            clicks = t.clicks + excluded.clicks, visitors = t.visitors + excluded.visitors, bots = t.bots + excluded.bots
            """;

    private record ScopeQuarter(UUID scope, int quarter) {}

    private record CombinationDay(Combination combination, int day) {}

    /** Comparable, so that a map stays quick when visitors send values with equal hash codes. */
    private record ValueDay(UUID workspaceId, int day, Dimension dimension, String value)
            implements Comparable<ValueDay> {
        private static final Comparator<ValueDay> ORDER = Comparator.comparing(ValueDay::value)
                .thenComparing(ValueDay::dimension)
                .thenComparingInt(ValueDay::day)
                .thenComparing(ValueDay::workspaceId);

        @Override
        public int compareTo(ValueDay other) {
            return ORDER.compare(this, other);
        }
    }

    private Additions() {}

    static void write(Connection connection, Increments increments) throws SQLException {
        combinations(connection, increments);
        cells(connection, increments);
        quarterTotals(connection, increments);
        valueDays(connection, increments);
        linkTotals(connection, increments);
    }

    private static void combinations(Connection connection, Increments increments) throws SQLException {
        var rows = new Rows<>(increments.combinations()).bigint(Combination::id).uuid(Combination::workspaceId);
        for (Dimension dimension : Dimension.ALL) {
            rows.text(combination -> combination.value(dimension));
        }
        String values = String.join(", ", Collections.nCopies(Dimension.ALL.size(), "?"));
        rows.execute(
                connection,
                "insert into analytics.combinations select * from unnest(?, ?, " + values + ") on conflict do nothing");
    }

    private static void cells(Connection connection, Increments increments) throws SQLException {
        new Rows<>(increments.cells().entrySet())
                .uuid(row -> row.getKey().linkId())
                .bigint(row -> row.getKey().combination().id())
                .integer(row -> row.getKey().quarter())
                .counts(Map.Entry::getValue)
                .execute(connection, """
                        insert into analytics.cells as t (link_id, combination, quarter, clicks, visitors, bots)
                        select * from unnest(?, ?, ?, ?, ?, ?) order by 1, 2, 3
                        on conflict (link_id, combination, quarter) do update set
                        """ + ADD);
    }

    private static void quarterTotals(Connection connection, Increments increments) throws SQLException {
        Map<ScopeQuarter, Counts> sums = increments.sumBy(cell -> new ScopeQuarter(cell.linkId(), cell.quarter()));
        sums.putAll(increments.sumBy(cell -> new ScopeQuarter(cell.combination().workspaceId(), cell.quarter())));
        new Rows<>(sums.entrySet())
                .uuid(row -> row.getKey().scope())
                .integer(row -> row.getKey().quarter())
                .counts(Map.Entry::getValue)
                .execute(connection, """
                        insert into analytics.quarter_totals as t (scope, quarter, clicks, visitors, bots)
                        select * from unnest(?, ?, ?, ?, ?) order by 1, 2
                        on conflict (scope, quarter) do update set
                        """ + ADD);
    }

    private static void valueDays(Connection connection, Increments increments) throws SQLException {
        Map<ValueDay, Counts> sums = new HashMap<>();
        increments.sumBy(Additions::combinationDay).forEach((key, counts) -> {
            Combination combination = key.combination();
            for (Dimension dimension : Dimension.ALL) {
                var valueDay =
                        new ValueDay(combination.workspaceId(), key.day(), dimension, combination.value(dimension));
                sums.computeIfAbsent(valueDay, absent -> new Counts()).add(counts);
            }
        });
        new Rows<>(sums.entrySet())
                .uuid(row -> row.getKey().workspaceId())
                .text(row -> row.getKey().dimension().column())
                .integer(row -> row.getKey().day())
                .text(row -> row.getKey().value())
                .counts(Map.Entry::getValue)
                .execute(connection, """
                        insert into analytics.value_days as t (workspace_id, dimension, day, value, clicks, visitors, bots)
                        select * from unnest(?, ?, ?, ?, ?, ?, ?) order by 1, 2, 3
                        on conflict (workspace_id, dimension, day, value) do update set
                        """ + ADD);
    }

    private static CombinationDay combinationDay(Cell cell) {
        return new CombinationDay(cell.combination(), cell.quarter() / Quarters.PER_DAY);
    }

    private static void linkTotals(Connection connection, Increments increments) throws SQLException {
        new Rows<>(increments.byLink().entrySet())
                .uuid(Map.Entry::getKey)
                .uuid(row -> row.getValue().workspaceId)
                .counts(row -> row.getValue().counts)
                .integer(row -> row.getValue().firstQuarter)
                .integer(row -> row.getValue().lastQuarter)
                .bigint(row -> row.getValue().counts.lastClickMillis)
                .execute(connection, """
                        insert into analytics.link_totals as t
                            (link_id, workspace_id, clicks, visitors, bots, first_quarter, last_quarter, last_click_at)
                        select link, workspace, clicks, visitors, bots, first, last,
                               case when clicks > 0 then timestamptz 'epoch' + millis * interval '1 millisecond' end
                        from unnest(?, ?, ?, ?, ?, ?, ?, ?) u (link, workspace, clicks, visitors, bots, first, last, millis)
                        order by link
                        on conflict (link_id) do update set
                            first_quarter = least(t.first_quarter, excluded.first_quarter),
                            last_quarter = greatest(t.last_quarter, excluded.last_quarter),
                            last_click_at = greatest(t.last_click_at, excluded.last_click_at),
                        """ + ADD);
    }
}
