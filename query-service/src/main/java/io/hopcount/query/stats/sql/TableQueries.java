package io.hopcount.query.stats.sql;

import io.hopcount.query.stats.request.Grouping;
import io.hopcount.query.stats.request.Range;
import io.hopcount.query.stats.request.Selection;
import io.hopcount.schemas.click.Dimension;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Counts for every combination of several groupings, read through a cursor. */
@Component
public class TableQueries {
    private static final int FETCH_ROWS = 2000;

    /**
     * @param bucket an index into the starts
     * @param values one for each grouping
     * @param link present when grouping by link
     */
    public record Row(
            int bucket, List<String> values, @Nullable LinkLabel link, Counts counts) {}

    private final JdbcClient jdbc;
    private final LinkLabels labels;

    TableQueries(javax.sql.DataSource dataSource, LinkLabels labels) {
        JdbcTemplate cursors = new JdbcTemplate(dataSource);
        cursors.setFetchSize(FETCH_ROWS);
        this.jdbc = JdbcClient.create(cursors);
        this.labels = labels;
    }

    public void forEach(
            Selection selection, Range range, int[] starts, List<Grouping> groupings, Consumer<Row> action) {
        boolean byLink = groupings.contains(Grouping.LINK);
        List<String> keys = new ArrayList<>(List.of("width_bucket(quarter, :starts) bucket"));
        List<String> positions = new ArrayList<>(List.of("1"));
        for (Grouping grouping : groupings) {
            keys.add(key(grouping));
            positions.add(Integer.toString(keys.size()));
        }
        Sources sources = new Sources(jdbc, selection);
        String sums = """
                select %s, %s
                from (select * from %s) c left join analytics.combinations_view d on d.id = c.combination %s
                group by %s
                """.formatted(
                        String.join(", ", keys),
                        Counts.SUMS,
                        sources.cells(),
                        groupings.contains(Grouping.TAG)
                                ? "left join command.link_view l on l.id = c.link_id left join unnest(l.tags) tag on true"
                                : "",
                        String.join(", ", positions));
        String table = byLink
                ? "select s.*, %s from (%s) s left join command.link_view l on l.id = s.link_id"
                        .formatted(LinkLabels.COLUMNS, sums)
                : sums;
        sources.sql(table + " order by bucket, clicks desc, bots desc", range)
                .param("starts", starts)
                .param("unknown", Dimension.UNKNOWN)
                .query((RowCallbackHandler) row -> action.accept(row(row, groupings.size(), byLink)));
    }

    private Row row(ResultSet row, int groupings, boolean byLink) throws SQLException {
        List<String> values = new ArrayList<>();
        for (int i = 0; i < groupings; i++) {
            values.add(row.getString(i + 2));
        }
        LinkLabel link = byLink && row.getString("code") != null ? labels.of(row) : null;
        return new Row(row.getInt("bucket") - 1, values, link, Counts.of(row));
    }

    private static String key(Grouping grouping) {
        Dimension dimension = grouping.dimension();
        if (dimension != null) {
            return "d." + dimension.column();
        }
        return grouping.equals(Grouping.LINK) ? "c.link_id" : "coalesce(tag, :unknown) tag";
    }
}
