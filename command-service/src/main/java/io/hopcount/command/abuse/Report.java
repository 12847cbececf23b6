package io.hopcount.command.abuse;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A report of abuse.
 *
 * @param status open; dismissed; or upheld, by taking the link down
 */
record Report(
        UUID id,
        ModeratedLink target,
        String category,
        @Nullable String details,
        String status,
        Instant createdAt,
        @Nullable String resolvedBy) {}
