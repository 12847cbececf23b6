package io.hopcount.command.share;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A share link for `link` or `tag`, without its secret. */
record Share(
        UUID id,
        String name,
        @Nullable UUID link,
        @Nullable String tag,
        String createdBy,
        Instant createdAt,
        @Nullable Instant expiresAt) {}
