package io.hopcount.command.idempotency;

import java.util.List;
import java.util.UUID;

/**
 * What is replayed.
 *
 * @param linkIds the links that the body shows; purging one erases the body
 */
public record Answer<T>(int status, T body, List<UUID> linkIds) {}
