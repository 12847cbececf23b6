package io.hopcount.schemas.redirect;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sends the visitors who meet all of its conditions to {@code url}. An empty list sets no condition. Values are those
 * of the click dimensions, compared without regard to case.
 *
 * @param name counted as the click's variant
 * @param until exclusive
 */
public record Rule(
        @Nullable String name,
        String url,
        List<String> devices,
        List<String> os,
        List<String> countries,
        List<String> languages,
        @Nullable Instant from,
        @Nullable Instant until) {}
