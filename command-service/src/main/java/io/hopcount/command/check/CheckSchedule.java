package io.hopcount.command.check;

import io.hopcount.background.Loop;
import io.hopcount.command.outbound.OutboundClient;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Queues each workspace's due links once an hour, and fetches them one at a time for each host, across all nodes. */
@Component
class CheckSchedule extends Loop {
    private static final int MAX_HOSTS_AT_ONCE = 4;
    private static final Duration BETWEEN_FETCHES = Duration.ofSeconds(2);
    private static final Duration WHEN_ASKED_TO_SLOW_DOWN = Duration.ofMinutes(10);
    private static final Duration LEASE = OutboundClient.LONGEST_CALL.plusSeconds(10);
    private static final Duration BUSY = Duration.ofSeconds(1);
    private static final Duration IDLE = Duration.ofMinutes(1);

    /** A click limit or a password suggests a URL that a fetch could use up. */
    private static final String CHECKABLE = """
             l.enabled and not l.archived and l.deleted_at is null and l.expired_at is null and l.max_clicks is null
             and l.password_id is null and l.url ilike 'http%' and l.state not like '%"takedownReason":%'
            """;

    private static final String ENQUEUE = """
            with pass as (
                update command.check_policies set next_pass_at = now() + interval '1 hour'
                where workspace_id = ? and enabled and next_pass_at <= now()
                returning workspace_id, interval_days
            ), due as (
                select l.id, l.workspace_id,
                       coalesce(left(lower(substring(l.url from '^[^:]+:[/\\\\]+(?:[^/?#]*@)?([^/:?#]+)')), 253), '') as host
                from pass join command.links l using (workspace_id)
                left join command.link_checks c on c.link_id = l.id
                where (c.url_hash is distinct from md5(l.url) or c.checked_at <= now() - interval '1 hour'
                       * case when c.state = 'unreachable' then 6 else 24 * pass.interval_days end)
                  and""" + CHECKABLE + """
            ), queued as (insert into command.check_queue select * from due on conflict do nothing)
            insert into command.check_hosts (host) select distinct host from due order by host on conflict do nothing""";

    private record Due(UUID id, @Nullable String url) {}

    private final JdbcClient jdbc;
    private final Probe probe;
    private final LinkChecks checks;
    private final Semaphore places = new Semaphore(MAX_HOSTS_AT_ONCE);

    CheckSchedule(JdbcClient jdbc, Probe probe, LinkChecks checks) {
        super("destination-checks");
        this.jdbc = jdbc;
        this.probe = probe;
        this.checks = checks;
    }

    @Override
    protected Duration step() throws InterruptedException {
        jdbc.sql("select workspace_id from command.check_policies where enabled and next_pass_at <= now()")
                .query(UUID.class)
                .list()
                .forEach(workspaceId -> jdbc.sql(ENQUEUE).param(workspaceId).update());
        List<String> hosts = jdbc.sql("""
                update command.check_hosts set free_at = now() + ? * interval '1 second'
                where host = any(array(select host from command.check_hosts where free_at <= now()
                                       order by free_at limit ? for update skip locked))
                returning host""")
                .params(LEASE.toSeconds(), places.availablePermits())
                .query((row, n) -> row.getString(1))
                .list();
        for (String host : hosts) {
            fork(places, () -> visit(host));
        }
        return jdbc.sql("select exists (select from command.check_hosts)")
                        .query(Boolean.class)
                        .single()
                ? BUSY
                : IDLE;
    }

    /** A link that a crash drops from the queue is still due at the next pass. */
    private void visit(String host) {
        Due due = jdbc.sql("""
                delete from command.check_queue q
                where link_id = (select link_id from command.check_queue where host = ? limit 1)
                returning link_id as id, (
                    select l.url from command.links l join command.check_policies p using (workspace_id)
                    where l.id = q.link_id and p.enabled and""" + CHECKABLE + ") as url")
                .param(host)
                .query(Due.class)
                .optional()
                .orElse(null);
        if (due == null) {
            jdbc.sql("delete from command.check_hosts where host = ?")
                    .param(host)
                    .update();
            return;
        }
        Duration rest = Duration.ZERO;
        if (due.url() != null) {
            DestinationCheck result = probe.check(due.url());
            checks.store(due.id(), due.url(), result);
            Integer status = result.httpStatus();
            rest = status != null && (status == 429 || status == 503) ? WHEN_ASKED_TO_SLOW_DOWN : BETWEEN_FETCHES;
        }
        jdbc.sql("update command.check_hosts set free_at = now() + ? * interval '1 second' where host = ?")
                .params(rest.toSeconds(), host)
                .update();
    }
}
