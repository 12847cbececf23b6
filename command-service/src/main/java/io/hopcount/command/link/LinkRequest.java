package io.hopcount.command.link;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A command, with who sends it and to which link.
 *
 * @param linkId a new id for a create
 * @param expectedVersion the request is refused if the link is at another
 */
public record LinkRequest(
        UUID workspaceId,
        String actor,
        UUID linkId,
        @Nullable Long expectedVersion,
        LinkCommand command) {}
