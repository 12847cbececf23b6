package io.hopcount.command.webhook;

import io.hopcount.command.outbound.OutboundClient;
import io.hopcount.command.outbound.Reply;
import io.micrometer.core.instrument.MeterRegistry;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Makes one attempt at one message, and records what follows from it. */
@Component
class Courier {
    private static final int RESPONSE_BYTES = 1000;
    private static final int GONE = 410;
    private static final String READ = """
            select m.id, m.body, w.url,
                   array_remove(array[w.secret, case when w.old_secret_until > now() then w.old_secret end], null)
            from command.webhook_messages m join command.webhooks w on w.id = m.webhook_id
            where m.webhook_id = :webhook""";
    private static final String NEXT = READ + """
             and m.status = 'pending' and m.next_attempt_at <= now() and w.enabled and w.next_attempt_at <= now()
            order by m.next_attempt_at, m.seq limit 1""";

    /**
     * A receiver is left alone from its third failure in a row, so that one bad message does not hold up the others.
     * Waits double from a second to five minutes.
     */
    private static final String RECORD_RECEIVER = """
            update command.webhooks
            set failures = case when :ok then 0 else failures + 1 end,
                failing_since = case when not :ok then coalesce(failing_since, now()) end,
                last_success_at = case when :ok then now() else last_success_at end,
                next_attempt_at = now() + interval '1 second'
                    * case when :ok or failures < 2 then 0 else least(300, 2 ^ least(failures - 2, 9)) end
            where id = :webhook
            returning coalesce(failing_since < now() - interval '7 days', false)""";

    /** A message is given up only if the receiver has taken another since its last attempt. An outage costs none. */
    private static final String RECORD_MESSAGE = """
            update command.webhook_messages m
            set attempts = attempts + 1, last_attempt_at = now(), response_status = :status, response = :response,
                duration_millis = :millis,
                next_attempt_at = now() + interval '1 second' * least(300, 2 ^ least(attempts, 9)),
                status = case when :ok then 'delivered'
                              when status = 'pending' and attempts + 1 >= 20 and last_attempt_at
                                  < (select last_success_at from command.webhooks where id = :webhook) then 'failed'
                              else status end
            where webhook_id = :webhook and id = :id""";

    private record Parcel(UUID id, String body, String url, List<String> secrets) {}

    private final JdbcClient jdbc;
    private final OutboundClient client;
    private final Webhooks webhooks;
    private final MeterRegistry meters;

    Courier(JdbcClient jdbc, OutboundClient client, Webhooks webhooks, MeterRegistry meters) {
        this.jdbc = jdbc;
        this.client = client;
        this.webhooks = webhooks;
        this.meters = meters;
    }

    /** Returns false if nothing is due. */
    boolean sendNext(UUID webhookId) {
        return send(webhookId, jdbc.sql(NEXT), false);
    }

    /** Whatever its status, and whether or not the webhook is resting or disabled. */
    void sendByHand(UUID webhookId, UUID messageId) {
        send(webhookId, jdbc.sql(READ + " and m.id = :id").param("id", messageId), true);
    }

    private boolean send(UUID webhookId, JdbcClient.StatementSpec select, boolean byHand) {
        Optional<Parcel> found = select.param("webhook", webhookId)
                .query((row, n) -> new Parcel(
                        row.getObject(1, UUID.class), row.getString(2), row.getString(3), Webhooks.texts(row, 4)))
                .optional();
        found.ifPresent(parcel -> attempt(webhookId, parcel, byHand));
        return found.isPresent();
    }

    private void attempt(UUID webhookId, Parcel parcel, boolean byHand) {
        long startNanos = System.nanoTime();
        Reply reply = client.postJson(
                parcel.url(),
                Signatures.headers(parcel.secrets(), parcel.id(), Instant.now(), parcel.body()),
                parcel.body(),
                RESPONSE_BYTES);
        Reply.Answered answer = reply instanceof Reply.Answered answered ? answered : null;
        boolean ok = answer != null && answer.isSuccess();
        meters.counter("hopcount.webhook.attempts", "outcome", ok ? "delivered" : "failed")
                .increment();
        jdbc.sql(RECORD_MESSAGE)
                .param("webhook", webhookId)
                .param("id", parcel.id())
                .param("ok", ok)
                .param("status", answer == null ? null : answer.status())
                .param(
                        "response",
                        answer == null
                                ? ((Reply.Failed) reply).cause()
                                : new String(answer.body(), StandardCharsets.UTF_8).replace("\0", ""))
                .param("millis", TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos))
                .update();
        if (byHand && !ok) {
            return;
        }
        boolean hopeless = jdbc.sql(RECORD_RECEIVER)
                .param("webhook", webhookId)
                .param("ok", ok)
                .query(Boolean.class)
                .optional()
                .orElse(false);
        if (answer != null && answer.status() == GONE) {
            webhooks.disable(webhookId, "The receiver answered 410 Gone.");
        } else if (hopeless) {
            webhooks.disable(webhookId, "Every attempt failed for 7 days.");
        }
    }
}
