package io.hopcount.command.key;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A new key.
 *
 * @param key the secret, which is shown only here
 */
record IssuedKey(UUID id, String key, @Nullable Instant expiresAt) {}
