package io.hopcount.query.domain;

import org.jspecify.annotations.Nullable;

/** @param name as in a {@code CodeKey} */
public record Domain(
        String name,
        boolean removed,
        @Nullable String rootUrl,
        @Nullable String notFoundUrl) {}
