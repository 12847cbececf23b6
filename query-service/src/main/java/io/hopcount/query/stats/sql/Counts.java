package io.hopcount.query.stats.sql;

import java.sql.ResultSet;
import java.sql.SQLException;

public record Counts(long clicks, long visitors, long bots) {
    public static final Counts NONE = new Counts(0, 0, 0);

    /** The select list that {@link #of} reads. */
    static final String SUMS = "sum(clicks)::bigint clicks, sum(visitors)::bigint visitors, sum(bots)::bigint bots";

    static Counts of(ResultSet row) throws SQLException {
        return new Counts(row.getLong("clicks"), row.getLong("visitors"), row.getLong("bots"));
    }

    public Counts plus(Counts other) {
        return new Counts(clicks + other.clicks, visitors + other.visitors, bots + other.bots);
    }

    public Counts minus(Counts other) {
        return new Counts(clicks - other.clicks, visitors - other.visitors, bots - other.bots);
    }
}
