package io.hopcount.command.link;

import java.util.UUID;

/** A hashed password, and the id by which settings name it. */
public record Password(UUID id, String hash) {}
