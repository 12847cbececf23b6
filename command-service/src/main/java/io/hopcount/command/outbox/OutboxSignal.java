package io.hopcount.command.outbox;

import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Spares this node's relay the wait for its next poll. */
@Component
public class OutboxSignal {
    private final BlockingQueue<Boolean> raised = new ArrayBlockingQueue<>(1);

    public void raiseOnCommit() {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                raised.offer(true);
            }
        });
    }

    void await(Duration longest) throws InterruptedException {
        raised.poll(longest.toMillis(), TimeUnit.MILLISECONDS);
    }
}
