package io.hopcount.command.workspace;

import io.hopcount.access.Role;
import java.util.UUID;

/**
 * A workspace that a person belongs to.
 *
 * @param id the workspace's, as `X-Workspace` takes it
 */
public record Membership(UUID id, String name, Role role) {}
