package io.hopcount.command.ticket;

import java.time.Instant;
import java.util.UUID;

/**
 * A link that works once. Hand it to its person yourself: Hopcount sends no mail.
 *
 * @param url shown only here; its token follows the `#`
 */
public record OneTimeLink(UUID id, String url, Instant expiresAt) {}
