package io.hopcount.command.workspace;

import io.hopcount.access.Role;
import java.time.Instant;
import java.util.UUID;

/**
 * A person in a workspace.
 *
 * @param id the person's
 * @param resettable whether an owner here may make a password reset link for them
 */
record Member(UUID id, String email, String name, Role role, Instant joinedAt, boolean resettable) {}
