package io.hopcount.command.expiry;

import io.hopcount.command.input.Commands;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import org.jspecify.annotations.Nullable;

/**
 * When a workspace's links end.
 *
 * @param idleDays a link without a span of its own expires after so many days without a click; 0 is never
 * @param purgeExpiredAfterDays absent for never
 * @param purgeDeletedAfterDays absent for never
 */
record LinkPolicy(
        @NotNull @Min(0) @Max(Commands.MAX_DAYS) Integer idleDays,
        @Nullable @Min(1) @Max(Commands.MAX_DAYS) Integer purgeExpiredAfterDays,
        @Nullable @Min(1) @Max(Commands.MAX_DAYS) Integer purgeDeletedAfterDays) {

    /** Five years, and no purges. */
    static final LinkPolicy DEFAULT = new LinkPolicy(1826, null, null);
}
