package io.hopcount.command.webhook;

import java.util.UUID;

/**
 * A webhook's id and secret.
 *
 * @param secret for a Standard Webhooks library; shown only here
 */
record WebhookSecret(UUID id, String secret) {}
