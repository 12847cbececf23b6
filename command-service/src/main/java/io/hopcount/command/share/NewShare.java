package io.hopcount.command.share;

import jakarta.validation.constraints.Future;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A share link to make, for either `link` or `tag`.
 *
 * @param name the heading that its visitors see; by default the link's code or the tag
 * @param expiresAt when it stops working; by default, when the key that makes it does, or never
 */
public record NewShare(
        @Nullable UUID link,
        @Nullable String tag,
        @Size(min = 1, max = 100) @Nullable String name,
        @Future @Nullable Instant expiresAt) {}
