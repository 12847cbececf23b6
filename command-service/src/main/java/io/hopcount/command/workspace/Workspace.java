package io.hopcount.command.workspace;

import java.util.UUID;

/** A workspace, which sees only its own links, clicks and keys. */
public record Workspace(UUID id, String name) {}
