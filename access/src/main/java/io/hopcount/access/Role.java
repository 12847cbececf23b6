package io.hopcount.access;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import java.util.Set;

/** What a person may do in a workspace. */
public enum Role {
    OWNER,
    EDITOR,
    VIEWER;

    public static Role named(String publicName) {
        return valueOf(publicName.toUpperCase(Locale.ROOT));
    }

    @JsonValue
    public String publicName() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Set<Scope> scopes() {
        return switch (this) {
            case OWNER -> Set.of(Scope.ADMIN);
            case EDITOR -> Set.of(Scope.LINKS_READ, Scope.LINKS_WRITE, Scope.STATS_READ);
            case VIEWER -> Set.of(Scope.LINKS_READ, Scope.STATS_READ);
        };
    }
}
