package io.hopcount.schemas.link;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;

/** Whether a link redirects at some moment, and if not, the strongest reason. */
public enum Phase {
    @JsonProperty("active")
    ACTIVE,
    @JsonProperty("scheduled")
    SCHEDULED,
    @JsonProperty("expired")
    EXPIRED,
    @JsonProperty("disabled")
    DISABLED,
    @JsonProperty("takenDown")
    TAKEN_DOWN,
    @JsonProperty("deleted")
    DELETED;

    static Phase of(LinkState link, Usage usage, Instant now) {
        Settings settings = link.settings();
        if (link.deleted()) {
            return DELETED;
        }
        if (link.takedownReason() != null) {
            return TAKEN_DOWN;
        }
        if (!link.enabled()) {
            return DISABLED;
        }
        if (link.expiredAt() != null
                || (settings.expiresAt() != null && !settings.expiresAt().isAfter(now))
                || (settings.maxClicks() != null && usage.used() >= settings.maxClicks())) {
            return EXPIRED;
        }
        return settings.startsAt() != null && settings.startsAt().isAfter(now) ? SCHEDULED : ACTIVE;
    }
}
