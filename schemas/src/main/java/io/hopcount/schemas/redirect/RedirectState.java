package io.hopcount.schemas.redirect;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One link, as visitors meet it.
 *
 * @param routing absent when the link is {@link Availability#GONE}
 */
public record RedirectState(
        UUID linkId,
        UUID workspaceId,
        Availability availability,
        @Nullable String title,
        @Nullable Routing routing) {}
