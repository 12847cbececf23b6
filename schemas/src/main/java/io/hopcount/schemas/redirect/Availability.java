package io.hopcount.schemas.redirect;

import com.fasterxml.jackson.annotation.JsonProperty;

public enum Availability {
    /** Redirects, within its dates and its click limit. */
    @JsonProperty("live")
    LIVE,
    /** Its expiry has been recorded: the fallback URL if it has one, or 410. */
    @JsonProperty("expired")
    EXPIRED,
    /** Disabled, deleted, purged or taken down: 410. */
    @JsonProperty("gone")
    GONE
}
