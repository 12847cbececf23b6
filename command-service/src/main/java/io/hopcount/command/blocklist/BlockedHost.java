package io.hopcount.command.blocklist;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A host that is blocked, with its subdomains.
 *
 * @param host in ASCII
 * @param reason a note for administrators
 * @param applying true while existing links are still being stopped
 */
record BlockedHost(String host, @Nullable String reason, boolean applying, String createdBy, Instant createdAt) {}
