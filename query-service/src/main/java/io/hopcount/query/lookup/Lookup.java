package io.hopcount.query.lookup;

import io.hopcount.schemas.redirect.CodeEntry;

public sealed interface Lookup {
    Lookup UNKNOWN = new Unknown();
    Lookup UNAVAILABLE = new Unavailable();

    record Found(CodeEntry entry) implements Lookup {}

    /** Postgres has no such code. */
    record Unknown() implements Lookup {}

    /** No cache has the code and Postgres cannot be asked, so it may well exist. */
    record Unavailable() implements Lookup {}
}
