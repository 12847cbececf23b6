package io.hopcount.access;

import com.fasterxml.jackson.annotation.JsonValue;
import java.sql.Array;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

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

    /** Reads a column of public names. */
    public static Set<Scope> allIn(Array column) throws SQLException {
        List<String> names = List.of((String[]) column.getArray());
        Set<Scope> scopes = Arrays.stream(values())
                .filter(scope -> names.contains(scope.publicName))
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(Scope.class)));
        return Collections.unmodifiableSet(scopes);
    }
}
