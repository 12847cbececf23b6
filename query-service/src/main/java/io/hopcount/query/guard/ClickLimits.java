package io.hopcount.query.guard;

import io.hopcount.query.database.RedirectDatabase;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class ClickLimits {
    private final JdbcClient jdbc;

    ClickLimits(RedirectDatabase database) {
        this.jdbc = database.jdbc();
    }

    /** Uses up one click if one is left. A single statement, so it is exact however many nodes ask at once. */
    public boolean take(UUID linkId, long maxClicks) {
        return jdbc.sql("""
                insert into query.limited_clicks as known (link_id, used) values (?, 1)
                on conflict (link_id) do update set used = known.used + 1 where known.used < ?
                """).params(linkId, maxClicks).update() > 0;
    }

    @Scheduled(initialDelay = 1, fixedDelay = 10, timeUnit = TimeUnit.MINUTES)
    void forgetPurgedLinks() {
        jdbc.sql(
                        "delete from query.limited_clicks using command.link_view as link where link.id = link_id and link.purged")
                .update();
    }

    public boolean isUsedUp(UUID linkId, long maxClicks) {
        return jdbc.sql("select exists (select from query.limited_clicks where link_id = ? and used >= ?)")
                .params(linkId, maxClicks)
                .query(Boolean.class)
                .single();
    }
}
