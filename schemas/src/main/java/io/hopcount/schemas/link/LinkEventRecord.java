package io.hopcount.schemas.link;

import io.hopcount.schemas.redirect.CodeEntry;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/**
 * A record of {@code link-events}. It may arrive more than once, so go by {@code linkId} and {@code version}.
 *
 * @param link the whole state after the event, since compaction keeps only a link's last record
 * @param codes the entry of each of the link's codes, once the whole command had been applied; empty for
 *     {@code codeSurrendered}, since the record of the new holder has the entry. A record with an entry that
 *     other links share is followed by a copy without it, so that compaction keeps no other link's URL
 */
public record LinkEventRecord(
        UUID linkId,
        UUID workspaceId,
        long version,
        Instant at,
        String actor,
        LinkEvent event,
        LinkState link,
        List<CodeEntry> codes) {}
