package io.hopcount.query.routing;

import org.jspecify.annotations.Nullable;

/** What rules and splits may ask about a visitor. Nothing is worked out until it is asked for. */
public interface Visitor {
    @Nullable
    String device();

    @Nullable
    String os();

    @Nullable
    String country();

    @Nullable
    String language();

    /** The same for one address and agent on every node and every day. It is never stored. */
    long fingerprint();
}
