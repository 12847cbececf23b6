package io.hopcount.command.webhook;

import io.hopcount.command.listing.Listing;
import io.hopcount.command.listing.Paging;
import io.hopcount.command.store.LinksPurged;
import io.hopcount.problems.ApiProblem;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Repository;

/** Each webhook's queue and log. */
@Repository
class Messages {
    private static final int KEPT_OF_EACH_STATUS = 200;
    private static final String PURGE_LOCK = "hashtext('hopcount.webhook-purges')";
    private static final String SELECT = """
            select m.id, type, m.events, status, attempts, m.created_at, last_attempt_at, response_status, response,
                   case when status = 'pending' and enabled then greatest(m.next_attempt_at, w.next_attempt_at) end
                       as next_attempt_at,
                   duration_millis, (9000000000000000000 - seq)::text as sort_key,
            """;
    private static final String FROM =
            " from command.webhook_messages m join command.webhooks w on w.id = webhook_id where webhook_id = ?";

    private final JdbcClient jdbc;

    Messages(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /**
     * Until the transaction ends no link can be purged unseen: a purge that is under way ends first, and a later one
     * finds what this transaction adds.
     */
    void holdPurges() {
        jdbc.sql("select pg_advisory_xact_lock(" + PURGE_LOCK + ")").query().listOfRows();
    }

    /** Leaves out what is there already, and all that tells of a purged link but the purge itself. */
    int add(UUID webhookId, List<Message> messages, String status) {
        return jdbc.sql("""
                insert into command.webhook_messages (webhook_id, id, type, link_id, events, body, status)
                select ?, id::uuid, type, link_id::uuid, events, body, ?
                from unnest(?, ?, ?, ?, ?) with ordinality as m (id, type, link_id, events, body, place)
                where type = ? or (select purged from command.links where id = m.link_id::uuid) is not true
                order by place
                on conflict do nothing""")
                .params(webhookId, status)
                .param(column(messages, Message::id))
                .param(column(messages, Message::type))
                .param(column(messages, Message::linkId))
                .param(messages.stream().mapToInt(Message::events).toArray())
                .param(column(messages, Message::body))
                .param(EventTypes.PURGED)
                .update();
    }

    private static String[] column(List<Message> messages, Function<Message, @Nullable Object> field) {
        return messages.stream()
                .map(message -> Objects.toString(field.apply(message), null))
                .toArray(String[]::new);
    }

    @EventListener
    void forget(LinksPurged purged) {
        jdbc.sql("select pg_advisory_xact_lock_shared(" + PURGE_LOCK + ")")
                .query()
                .listOfRows();
        jdbc.sql("delete from command.webhook_messages where link_id = any(?)")
                .param(purged.linkIds().toArray(UUID[]::new))
                .update();
    }

    Listing<Delivery> list(UUID webhookId, @Nullable String status, Paging paging) {
        return paging.fetch(
                jdbc,
                new SimplePropertyRowMapper<>(Delivery.class),
                SELECT + "null::text as body" + FROM + " and status = coalesce(?, status)",
                webhookId,
                status);
    }

    Delivery require(UUID webhookId, UUID id) {
        return jdbc.sql(SELECT + "body" + FROM + " and m.id = ?")
                .params(webhookId, id)
                .query(Delivery.class)
                .optional()
                .orElseThrow(() -> ApiProblem.notFound("This webhook's log has no delivery with this id."));
    }

    void trim(UUID webhookId) {
        jdbc.sql("""
                delete from command.webhook_messages where webhook_id = :webhook and id in (
                    select id from (
                        select id, row_number() over (partition by status order by last_attempt_at desc) as place
                        from command.webhook_messages where webhook_id = :webhook and status <> 'pending') as log
                    where place > :kept)""")
                .param("webhook", webhookId)
                .param("kept", KEPT_OF_EACH_STATUS)
                .update();
    }

    @Scheduled(initialDelay = 10, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void expire() {
        jdbc.sql("delete from command.webhook_messages where created_at < now() - interval '30 days'")
                .update();
    }
}
