package io.hopcount.command.abuse;

import io.hopcount.schemas.link.Link;
import java.util.UUID;

/**
 * A link of any workspace, as the instance's administrators see it.
 *
 * @param workspace its name
 */
public record ModeratedLink(UUID workspaceId, String workspace, Link link) {}
