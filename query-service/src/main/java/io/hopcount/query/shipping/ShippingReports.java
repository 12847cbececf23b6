package io.hopcount.query.shipping;

import io.hopcount.background.Loop;
import io.hopcount.query.database.RedirectDatabase;
import io.hopcount.query.journal.Drops;
import io.hopcount.query.journal.Journal;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Tells the statistics how far this node has shipped, and what it has dropped. Postgres hears this when Kafka cannot. */
@Component
class ShippingReports extends Loop {
    private static final Logger log = LoggerFactory.getLogger(ShippingReports.class);
    private static final Duration PAUSE = Duration.ofMillis(500);

    private final Journal journal;
    private final ClickShipper shipper;
    private final JdbcClient jdbc;
    private final Instant started = Instant.now();

    ShippingReports(Journal journal, ClickShipper shipper, RedirectDatabase database) {
        super("shipping-reports");
        this.journal = journal;
        this.shipper = shipper;
        this.jdbc = database.jdbc();
    }

    @Override
    protected Duration step() {
        reportDropped();
        Instant through = shipper.shippedThrough();
        // Until Kafka is reached, an earlier run's row stands; without one, no older click is waiting.
        jdbc.sql("""
                insert into query.journals as known (id, shipped_through, reported_at) values (:id, :through, now())
                on conflict (id) do update
                set shipped_through = case when :reached then greatest(known.shipped_through, :through)
                                           else known.shipped_through end,
                    reported_at = now()
                """)
                .param("id", journal.id())
                .param("through", Timestamp.from(through == null ? started : through))
                .param("reached", through != null)
                .update();
        return PAUSE;
    }

    private void reportDropped() {
        Drops drops = journal.unreportedDrops();
        if (drops.count() > 0) {
            jdbc.sql("""
                    insert into query.dropped_clicks as known (quarter, dropped)
                    values (date_bin('15 minutes', ?::timestamptz, timestamptz 'epoch'), ?)
                    on conflict (quarter) do update set dropped = known.dropped + excluded.dropped
                    """)
                    .params(new Timestamp(drops.sinceMillis()), drops.count())
                    .update();
            journal.reported(drops);
        }
    }

    @Override
    public void stop() {
        super.stop();
        try {
            reportDropped();
            if (shipper.isDrained()) {
                jdbc.sql("delete from query.journals where id = ?")
                        .param(journal.id())
                        .update();
            }
        } catch (DataAccessException e) {
            log.warn("The journal's last report waits for the next start: {}", e.toString());
        }
    }
}
