package io.hopcount.command.webhook;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A new webhook, or the changes to one. What is absent stays as it is.
 *
 * @param url where messages are posted; required for a new webhook
 * @param description an empty one removes it
 * @param events of `GET /webhooks/event-types`; required for a new webhook
 * @param batchSize the most clicks in one message; 100 by default
 * @param enabled what happens while it is false is never sent; true by default
 */
record WebhookFields(
        @Nullable String url,
        @Size(max = 200) @Nullable String description,
        @Size(min = 1, max = 50) @Nullable List<@NotNull String> events,
        @Min(1) @Max(1000) @Nullable Integer batchSize,
        @Nullable Boolean enabled) {}
