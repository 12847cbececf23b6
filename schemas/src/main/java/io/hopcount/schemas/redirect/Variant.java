package io.hopcount.schemas.redirect;

/** One arm of a split. It gets {@code weight} parts of the sum of all weights. */
public record Variant(String name, String url, int weight) {}
