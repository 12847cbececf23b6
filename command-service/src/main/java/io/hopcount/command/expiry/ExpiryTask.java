package io.hopcount.command.expiry;

import io.hopcount.command.link.LinkCommand;
import io.hopcount.command.store.Sweeps;
import io.hopcount.schemas.link.ExpiryCause;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Dates and click limits are checked at every visit, so for them this only writes history. Every command node runs it:
 * each command names the version that it was decided on, so a second one does nothing.
 */
@Component
class ExpiryTask {
    private static final String ACTOR = "Hopcount";
    private static final String LINKS = "select l.id, l.workspace_id, l.version from command.links l ";
    private static final String RUNNING = " and l.expired_at is null and l.deleted_at is null";

    private static final String PAST_DATE = LINKS + "where l.expires_at <= :now" + RUNNING;

    private static final String SPENT =
            LINKS + "join query.limited_clicks_view c on c.link_id = l.id where c.used >= l.max_clicks" + RUNNING;

    /** Goes by how far counting has got, so that a click still on its way can save the link. */
    private static final String IDLE = LINKS + """
            left join command.link_policies p on p.workspace_id = l.workspace_id
            left join analytics.link_totals_view t on t.link_id = l.id
            where greatest(l.idle_from, t.last_click_at)
                      + nullif(coalesce(l.idle_days, p.idle_days, :defaultIdleDays), 0) * interval '24 hours'
                  <= (select least(counted_through, :now) from analytics.counting_view)""" + RUNNING;

    private static final String TO_PURGE = LINKS + """
            join command.link_policies p on p.workspace_id = l.workspace_id
            where not l.purged and (l.expired_at + p.purge_expired_after_days * interval '24 hours' <= :now
                                 or l.deleted_at + p.purge_deleted_after_days * interval '24 hours' <= :now)""";

    private final Sweeps sweeps;

    ExpiryTask(Sweeps sweeps) {
        this.sweeps = sweeps;
    }

    @Scheduled(initialDelay = 30, fixedDelay = 30, timeUnit = TimeUnit.SECONDS)
    void often() {
        recordExpiries(Instant.now());
    }

    /** These read every link. */
    @Scheduled(initialDelay = 5, fixedDelay = 55, timeUnit = TimeUnit.MINUTES)
    void seldom() {
        expireIdle(Instant.now());
        purge(Instant.now());
    }

    void recordExpiries(Instant now) {
        sweep(PAST_DATE, now, new LinkCommand.Expire(ExpiryCause.DATE));
        sweep(SPENT, now, new LinkCommand.Expire(ExpiryCause.CLICK_LIMIT));
    }

    void expireIdle(Instant now) {
        sweep(IDLE, now, new LinkCommand.Expire(ExpiryCause.IDLE));
    }

    void purge(Instant now) {
        sweep(TO_PURGE, now, new LinkCommand.Purge());
    }

    private void sweep(String select, Instant now, LinkCommand command) {
        var parameters = Map.of("now", Timestamp.from(now), "defaultIdleDays", LinkPolicy.DEFAULT.idleDays());
        sweeps.run(select, parameters, ACTOR, command);
    }
}
