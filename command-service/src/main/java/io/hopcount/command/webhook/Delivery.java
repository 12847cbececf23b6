package io.hopcount.command.webhook;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One message, and how its latest attempt went.
 *
 * @param id its `webhook-id` header, the same in every attempt
 * @param events how many events it carries
 * @param status pending, delivered or failed
 * @param nextAttemptAt while it is pending
 * @param responseStatus absent if no answer came
 * @param response the beginning of the answer, or why none came
 * @param body what is sent; left out of lists
 */
record Delivery(
        UUID id,
        String type,
        int events,
        String status,
        int attempts,
        Instant createdAt,
        @Nullable Instant lastAttemptAt,
        @Nullable Instant nextAttemptAt,
        @Nullable Integer responseStatus,
        @Nullable String response,
        @Nullable Integer durationMillis,
        @Nullable String body) {}
