package io.hopcount.schemas.topic;

import java.time.Instant;

/**
 * The active relay's statement that the outbox was empty at {@code at}. A reader of {@code link-events} whose position
 * has reached {@code nextOffset} has therefore seen every change committed before then.
 */
public record Heartbeat(Instant at, long nextOffset) {}
