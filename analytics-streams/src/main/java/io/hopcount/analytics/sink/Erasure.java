package io.hopcount.analytics.sink;

import io.hopcount.schemas.click.Dimension;
import io.hopcount.schemas.click.Quarters;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** Removes purged links from every table, so that their workspace's sums are as if they had never been clicked. */
final class Erasure {
    private static final String SUBTRACT = """
            when matched and t.clicks = s.clicks and t.bots = s.bots then delete
            when matched then update set
                clicks = t.clicks - s.clicks, visitors = t.visitors - s.visitors, bots = t.bots - s.bots
            """;

    private static final String VALUES = Dimension.ALL.stream()
            .map(dimension -> "('%1$s', d.%1$s)".formatted(dimension.column()))
            .collect(Collectors.joining(", "));

    private static final List<String> STATEMENTS = List.of(
            """
            merge into analytics.quarter_totals t
            using (select l.workspace_id, q.quarter, sum(q.clicks) clicks, sum(q.visitors) visitors, sum(q.bots) bots
                   from analytics.link_totals l join analytics.quarter_totals q on q.scope = l.link_id
                   where l.link_id = any(?) group by 1, 2) s
            on t.scope = s.workspace_id and t.quarter = s.quarter
            """ + SUBTRACT,
            """
            merge into analytics.value_days t
            using (select d.workspace_id, v.dimension, c.quarter / %d as day, v.value,
                          sum(c.clicks) clicks, sum(c.visitors) visitors, sum(c.bots) bots
                   from analytics.cells c join analytics.combinations d on d.id = c.combination,
                        lateral (values %s) v (dimension, value)
                   where c.link_id = any(?) group by 1, 2, 3, 4) s
            on (t.workspace_id, t.dimension, t.day, t.value) = (s.workspace_id, s.dimension, s.day, s.value)
            """.formatted(Quarters.PER_DAY, VALUES) + SUBTRACT,
            """
            with purged (ids) as (select ?::uuid[]),
                 gone as (delete from analytics.cells where link_id = any((select ids from purged)::uuid[]) returning combination)
            delete from analytics.combinations d
            where id in (select combination from gone)
              and not exists (select from analytics.cells c
                              where c.combination = d.id and c.link_id <> all((select ids from purged)::uuid[]) offset 0)
            """,
            "delete from analytics.quarter_totals where scope = any(?)",
            "delete from analytics.link_totals where link_id = any(?)");

    private Erasure() {}

    static void erase(Connection connection, Set<UUID> linkIds) throws SQLException {
        Rows<UUID> links = new Rows<>(linkIds).uuid(id -> id);
        for (String statement : STATEMENTS) {
            links.execute(connection, statement);
        }
    }
}
