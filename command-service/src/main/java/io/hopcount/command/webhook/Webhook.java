package io.hopcount.command.webhook;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A webhook, without its secret.
 *
 * @param batchSize the most clicks in one message
 * @param disabledReason why Hopcount itself turned it off, if it did
 * @param pending messages that are ready to send; more events may wait behind them
 * @param failingSince since when every attempt has failed
 */
record Webhook(
        UUID id,
        String url,
        @Nullable String description,
        List<String> events,
        int batchSize,
        boolean enabled,
        @Nullable String disabledReason,
        long pending,
        @Nullable Instant lastSuccessAt,
        @Nullable Instant failingSince,
        Instant createdAt) {}
