package io.hopcount.schemas.link;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What an imported link brought along.
 *
 * @param clicks its total elsewhere, which is shown apart from the clicks counted here
 * @param key identifies the imported row within the workspace, so that importing it again adds nothing
 */
public record Origin(
        @Nullable Instant createdAt, long clicks, @Nullable String key) {}
