package io.hopcount.command.webhook;

import io.hopcount.background.Loop;
import io.hopcount.command.outbound.OutboundClient;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Gives each webhook that has something due a thread of its own for a turn. A lease keeps other nodes off it. */
@Component
class Sender extends Loop {
    private static final int MAX_RECEIVERS_AT_ONCE = 256;
    private static final Duration TURN = Duration.ofSeconds(2);
    private static final Duration LEASE = OutboundClient.LONGEST_CALL.plus(TURN).plusSeconds(3);
    private static final Duration WAITING = Duration.ofMillis(500);
    private static final Duration IDLE = Duration.ofSeconds(10);

    private final JdbcClient jdbc;
    private final Courier courier;
    private final Messages messages;
    private final Semaphore places = new Semaphore(MAX_RECEIVERS_AT_ONCE);

    private record Lease(UUID id, String until) {}

    Sender(JdbcClient jdbc, Courier courier, Messages messages) {
        super("webhook-sender");
        this.jdbc = jdbc;
        this.courier = courier;
        this.messages = messages;
    }

    @Override
    protected Duration step() throws InterruptedException {
        List<Lease> leases = jdbc.sql("""
                update command.webhooks set leased_until = now() + ? * interval '1 second'
                where id = any(array(
                    select id from command.webhooks w
                    where enabled and next_attempt_at <= now() and leased_until <= now()
                      and (select min(next_attempt_at) from command.webhook_messages
                           where webhook_id = w.id and status = 'pending') <= now()
                    order by failures > 0, leased_until limit ? for no key update skip locked))
                returning id, leased_until::text as until""")
                .params(LEASE.toSeconds(), places.availablePermits())
                .query(Lease.class)
                .list();
        for (Lease lease : leases) {
            fork(places, () -> takeTurn(lease));
        }
        boolean waiting = jdbc.sql("""
                select exists (select from command.webhooks w where enabled and exists (
                    select from command.webhook_messages where webhook_id = w.id and status = 'pending'))""").query(Boolean.class).single();
        return waiting ? WAITING : IDLE;
    }

    private void takeTurn(Lease lease) {
        long endNanos = System.nanoTime() + TURN.toNanos();
        try {
            boolean more = true;
            while (more && isRunning() && System.nanoTime() - endNanos < 0) {
                more = courier.sendNext(lease.id());
            }
            messages.trim(lease.id());
        } finally {
            // When the service stops, the lease is still handed back, so that the next start need not wait it out.
            Thread.interrupted();
            jdbc.sql("update command.webhooks set leased_until = now() where id = ? and leased_until = ?::timestamptz")
                    .params(lease.id(), lease.until())
                    .update();
        }
    }
}
