package io.hopcount.analytics.increment;

import java.util.UUID;

/** The finest thing that is counted. */
public record Cell(UUID linkId, Combination combination, int quarter) {}
