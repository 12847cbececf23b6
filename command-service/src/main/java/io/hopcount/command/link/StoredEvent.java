package io.hopcount.command.link;

import io.hopcount.schemas.link.LinkEvent;
import java.time.Instant;
import java.util.UUID;

/** An event, in its place in a link's stream. */
public record StoredEvent(UUID linkId, UUID workspaceId, long version, Instant at, String actor, LinkEvent event) {}
