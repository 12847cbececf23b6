package io.hopcount.query.stats.sql;

import io.hopcount.query.stats.request.Range;
import io.hopcount.query.stats.request.Selection;
import java.util.HashMap;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The SQL that finds one selection's rows. Only names from this code enter the text; all values are parameters. */
final class Sources {
    private final JdbcClient jdbc;
    private final Selection selection;

    Sources(JdbcClient jdbc, Selection selection) {
        this.jdbc = jdbc;
        this.selection = selection;
    }

    /** Binds {@code :workspace}, {@code :scope} and what the fragments below need. */
    JdbcClient.StatementSpec sql(String sql) {
        Map<String, Object> parameters = new HashMap<>();
        parameters.put("workspace", selection.workspaceId());
        parameters.put("scope", selection.scope());
        parameters.put("tag", selection.tag());
        parameters.put("domain", selection.domain());
        selection.filters().forEach((dimension, values) -> parameters.put(dimension.column(), values));
        return jdbc.sql(sql).params(parameters);
    }

    JdbcClient.StatementSpec sql(String sql, Range range) {
        return sql(sql).param("from", range.from()).param("to", range.to());
    }

    /** Rows of quarter and counts, between {@code :from} and {@code :to}. */
    String quarters() {
        if (!selection.filters().isEmpty()) {
            return cells();
        }
        boolean oneScope = selection.link() != null || !selection.dependsOnLinkState();
        return "analytics.quarter_totals_view where quarter >= :from and quarter < :to"
                + (oneScope ? " and scope = :scope" : "")
                + linkState("scope");
    }

    /** Rows of link_id, combination, quarter and counts, between {@code :from} and {@code :to}. */
    String cells() {
        return cells("quarter >= :from and quarter < :to");
    }

    String cells(String time) {
        StringBuilder sql = new StringBuilder("analytics.cells_view where (" + time + ")" + links());
        if (!selection.filters().isEmpty() || selection.isWholeWorkspace()) {
            sql.append(
                    " and combination in (select id from analytics.combinations_view where workspace_id = :workspace");
            selection
                    .filters()
                    .keySet()
                    .forEach(dimension -> sql.append(
                            (Selection.ignoresCase(dimension) ? " and lower(%1$s) in (:%1$s)" : " and %1$s in (:%1$s)")
                                    .formatted(dimension.column())));
            sql.append(")");
        }
        return sql.toString();
    }

    /** The lifetime totals of the selected links, whatever the filters. */
    String linkTotals() {
        return "analytics.link_totals_view where workspace_id = :workspace" + links();
    }

    private String links() {
        return (selection.link() == null ? "" : " and link_id = :scope") + linkState("link_id");
    }

    private String linkState(String linkColumn) {
        String among = " and " + linkColumn + " in (select %s where workspace_id = :workspace and %s)";
        return (selection.tag() == null ? "" : among.formatted("link_id from command.link_tag_view", "tag = :tag"))
                + (selection.domain() == null ? "" : among.formatted("id from command.link_view", "domain = :domain"));
    }
}
