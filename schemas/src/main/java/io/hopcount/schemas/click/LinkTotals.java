package io.hopcount.schemas.click;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A link's lifetime counts.
 *
 * @param lastClickAt absent while only bots have come
 */
public record LinkTotals(
        UUID linkId,
        UUID workspaceId,
        long clicks,
        long visitors,
        long bots,
        @Nullable Instant lastClickAt) {}
