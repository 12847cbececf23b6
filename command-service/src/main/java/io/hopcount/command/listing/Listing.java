package io.hopcount.command.listing;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of a list.
 *
 * @param next the cursor of the next page; null on the last
 */
public record Listing<T>(List<T> items, @Nullable String next) {}
