package io.hopcount.query.stats.sql;

import io.hopcount.query.stats.request.Range;
import io.hopcount.query.stats.request.Selection;
import io.hopcount.schemas.click.Dimension;
import java.util.List;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Counts by link and by tag. */
@Component
public class LinkQueries {
    /**
     * Each link's counts in the range. If most of a link's life is inside, it is less work to take what is outside
     * from its lifetime totals, and none at all if nothing is.
     */
    private static final String BY_LINK = """
            select t.link_id, s.*
            from (select *, 2 * (least(last_quarter + 1, :to) - greatest(first_quarter, :from))
                            > last_quarter + 1 - first_quarter mostly_inside
                  from %s and last_quarter >= :from and first_quarter < :to %s) t,
                 lateral (select %s from (
                     select t.clicks, t.visitors, t.bots where mostly_inside
                     union all
                     select -clicks, -visitors, -bots from analytics.quarter_totals_view
                     where mostly_inside and first_quarter < :from and scope = t.link_id and quarter < :from
                     union all
                     select -clicks, -visitors, -bots from analytics.quarter_totals_view
                     where mostly_inside and last_quarter >= :to and scope = t.link_id and quarter >= :to
                     union all
                     select clicks, visitors, bots from analytics.quarter_totals_view
                     where not mostly_inside and scope = t.link_id and quarter >= :from and quarter < :to) parts) s
            where s.clicks + s.bots > 0
            """;

    private static final RowMapper<ValueCounts> ROW = (row, index) -> new ValueCounts(row.getString(1), Counts.of(row));

    private final JdbcClient jdbc;

    LinkQueries(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /**
     * The most clicked links. No link has more clicks in a range than in its life, so the range's counts for the
     * all-time leaders give a bar below which no other link needs a look.
     */
    public List<ValueCounts> topLinks(Selection selection, Range range, int limit) {
        if (!selection.filters().isEmpty()) {
            return top(selection, range, "", limit);
        }
        List<ValueCounts> leaders = top(selection, range, "order by clicks desc limit " + 2 * limit, limit);
        long bar = leaders.size() < limit ? 0 : leaders.get(limit - 1).counts().clicks();
        return top(selection, range, "and clicks >= " + bar, limit);
    }

    /** Every tag, most clicked first. Links with no tag count as "unknown". */
    public List<ValueCounts> tags(Selection selection, Range range) {
        Sources sources = new Sources(jdbc, selection);
        return sources.sql("""
                        select coalesce(tag, :unknown), %s
                        from (%s) c left join command.link_view l on l.id = c.link_id left join unnest(l.tags) tag on true
                        group by 1 order by clicks desc, bots desc, 1
                        """.formatted(Counts.SUMS, byLink(selection, sources, "")), range)
                .param("unknown", Dimension.UNKNOWN)
                .query(ROW)
                .list();
    }

    private List<ValueCounts> top(Selection selection, Range range, String candidates, int limit) {
        Sources sources = new Sources(jdbc, selection);
        String ranking = " order by clicks desc, bots desc, link_id limit " + limit;
        return sources.sql(byLink(selection, sources, candidates) + ranking, range)
                .query(ROW)
                .list();
    }

    private static String byLink(Selection selection, Sources sources, String candidates) {
        return selection.filters().isEmpty()
                ? BY_LINK.formatted(sources.linkTotals(), candidates, Counts.SUMS)
                : "select link_id, %s from %s group by 1".formatted(Counts.SUMS, sources.cells());
    }
}
