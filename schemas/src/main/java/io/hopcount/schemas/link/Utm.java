package io.hopcount.schemas.link;

import org.jspecify.annotations.Nullable;

/** Campaign parameters that are added to each web address of a link. */
public record Utm(
        @Nullable String source,
        @Nullable String medium,
        @Nullable String campaign,
        @Nullable String term,
        @Nullable String content) {

    public static final Utm NONE = new Utm(null, null, null, null, null);
}
