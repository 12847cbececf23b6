package io.hopcount.query.stats.sql;

import org.springframework.boot.health.contributor.AbstractHealthIndicator;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.Status;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Lists and statistics need the views that the analytics service makes at its first start, which may come after this one's. */
@Component("statistics")
class StatisticsHealth extends AbstractHealthIndicator {

    private final JdbcClient jdbc;
    private volatile boolean seen;

    StatisticsHealth(JdbcClient jdbc) {
        super("The analytics service has not made its views yet");
        this.jdbc = jdbc;
    }

    @Override
    protected void doHealthCheck(Health.Builder health) {
        seen = seen
                || jdbc.sql("select exists (select from analytics.counting_view)")
                        .query(Boolean.class)
                        .single();
        health.status(seen ? Status.UP : Status.DOWN);
    }
}
