package io.hopcount.access;

import com.fasterxml.jackson.annotation.JsonValue;

public enum Scope {
    LINKS_READ("links:read"),
    LINKS_WRITE("links:write"),
    STATS_READ("stats:read"),
    /** Manages the workspace, and includes the other scopes. */
    ADMIN("admin");

    private final String publicName;

    Scope(String publicName) {
        this.publicName = publicName;
    }

    @JsonValue
    public String publicName() {
        return publicName;
    }
}
