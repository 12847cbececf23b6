package io.hopcount.query.routing;

import org.jspecify.annotations.Nullable;

public sealed interface Route {
    /** The link is open, and leads here once its password and click limit, if any, have been passed. */
    record Open(String location, int status, @Nullable String variant) implements Route {}

    /** The link is not open, and has a fallback. */
    record Fallback(String location) implements Route {}

    enum Closed implements Route {
        GONE,
        EXPIRED,
        NOT_STARTED,
        USED_UP
    }
}
