package io.hopcount.query.visitor;

import org.jspecify.annotations.Nullable;

/**
 * Where an address is, as far as the database knows.
 *
 * @param country ISO 3166-1 alpha-2, upper case
 * @param city in English
 */
public record Place(@Nullable String country, @Nullable String city) {
    public static final Place UNKNOWN = new Place(null, null);
}
