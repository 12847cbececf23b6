package io.hopcount.command.key;

import java.util.UUID;

/**
 * A new key.
 *
 * @param key the secret, which is shown only here
 */
record IssuedKey(UUID id, String key) {}
